import { EYE_DISTANCE, EYE_HEIGHT } from './view.ts';

/** What every shader on the stage knows. `Lighting` supplies the uniforms. */
export const PRELUDE = /* glsl */ `
  uniform mat4 uProjection;
  uniform vec2 uView;
  uniform vec3 uMood;
  uniform vec3 uLantern, uCore, uGlow, uSky, uDusk, uShade, uNight, uLit;
  uniform sampler2D uNoise;
  #define HALF_WIDTH uView.x
  #define ALTITUDE uView.y
  #define TIME uMood.x
  #define MENACE uMood.y
  #define FLARE uMood.z

  float clouds(vec2 point) { return texture2D(uNoise, point).r; }

  vec2 turned(vec2 point, float angle) {
    return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
  }

  // Where to put a point at some depth so that, from the camera's resting place, it lines up with the puppets' plane.
  vec4 atDepth(vec2 point, float depth) {
    vec2 eye = vec2(0., ${EYE_HEIGHT}.);
    return vec4(eye + (point - eye) * (1. + depth / ${EYE_DISTANCE}.), -depth, 1.);
  }

  // A point of a figure or an effect, whose place is a position and a scale. It rides down with the camera, and so
  // stays in its box.
  vec4 placed(vec2 point, vec4 place) {
    return vec4(place.xy + vec2(0., ALTITUDE) + point * place.zw, 0., 1.);
  }

  // The lantern's light on the screen. It pools along the ground, where the puppets need it.
  vec3 skyAt(vec2 point) {
    vec2 reach = vec2(HALF_WIDTH * .68 + 380., 640.) * (1. - .1 * MENACE + .3 * FLARE);
    float away = length((point - vec2(uLantern.x, uLantern.y * .62)) / reach);
    away *= mix(.5, 1., smoothstep(0., 760., point.y));
    vec3 colour = mix(uGlow, uSky, smoothstep(.08, .72, away));
    return mix(colour, uDusk, smoothstep(.5, 1.25, away));
  }
`;

export interface ShaderSource {
  /** Declarations that both shaders need. */
  shared: string;
  vertex: string;
  fragment: string;
}
