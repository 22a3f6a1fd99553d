import { Color, DoubleSide, type IUniform, MathUtils, ShaderMaterial, Vector3 } from 'three';
import type { Scene } from './contract.ts';
import { createNoiseTexture } from './kit/noise.ts';
import type { Theme } from './themes/theme.ts';
import { EYE_DISTANCE, EYE_HEIGHT, type View } from './view.ts';

const MENACE: Record<Scene['mood'], number> = { calm: -0.4, fight: 0, boss: 1 };

/** What every shader on the stage knows. */
const PRELUDE = /* glsl */ `
  uniform float uTime, uMenace, uFlare, uHalfWidth;
  uniform vec3 uLantern, uCore, uGlow, uSky, uDusk, uShade, uNight, uLit;
  uniform sampler2D uNoise;

  float clouds(vec2 point) { return texture2D(uNoise, point).r; }

  vec2 turned(vec2 point, float angle) {
    return point * cos(angle) + vec2(-point.y, point.x) * sin(angle);
  }

  // Where to put a point at some depth so that, from the camera's resting place, it lines up with the puppets' plane.
  vec4 atDepth(vec2 point, float depth) {
    vec2 eye = vec2(0., ${EYE_HEIGHT}.);
    return vec4(eye + (point - eye) * (1. + depth / ${EYE_DISTANCE}.), -depth, 1.);
  }

  // The lantern's light on the screen. It pools along the ground, where the puppets need it.
  vec3 skyAt(vec2 point) {
    vec2 reach = vec2(uHalfWidth * .68 + 380., 640.) * (1. - .1 * uMenace + .3 * uFlare);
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

/** The lantern and the palette: one set of uniforms that every material shares. */
export class Lighting {
  readonly #uniforms = {
    uTime: { value: 0 },
    uMenace: { value: 0 },
    uFlare: { value: 0 },
    uHalfWidth: { value: 1 },
    uLantern: { value: new Vector3() },
    uCore: { value: new Color() },
    uGlow: { value: new Color() },
    uSky: { value: new Color() },
    uDusk: { value: new Color() },
    uShade: { value: new Color() },
    uNight: { value: new Color() },
    uLit: { value: new Color() },
    uNoise: { value: createNoiseTexture() },
  };
  readonly #defines = { FINE: 1 };
  readonly #materials: ShaderMaterial[] = [];
  mood: Scene['mood'] = 'calm';

  /** Shaders write premultiplied colour, so one blend mode serves both paper (alpha 1) and pure light (alpha 0). */
  createMaterial({ shared, vertex, fragment }: ShaderSource, uniforms: Record<string, IUniform>): ShaderMaterial {
    const material = new ShaderMaterial({
      defines: this.#defines,
      vertexShader: [PRELUDE, shared, vertex].join('\n'),
      fragmentShader: [PRELUDE, shared, fragment].join('\n'),
      uniforms: { ...this.#uniforms, ...uniforms },
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.#materials.push(material);
    return material;
  }

  /** Shaders keep their costly touches inside `#if FINE`. */
  setFine(fine: boolean): void {
    if (this.#defines.FINE === Number(fine)) return;
    this.#defines.FINE = Number(fine);
    for (const material of this.#materials) material.needsUpdate = true;
  }

  setTheme({ palette, lantern }: Theme): void {
    const { uCore, uGlow, uSky, uDusk, uShade, uNight, uLit, uLantern } = this.#uniforms;
    uCore.value.set(palette.core);
    uGlow.value.set(palette.glow);
    uSky.value.set(palette.sky);
    uDusk.value.set(palette.dusk);
    uShade.value.set(palette.shade);
    uNight.value.set(palette.night);
    uLit.value.set(palette.lit);
    uLantern.value.set(lantern.x, lantern.y, lantern.radius);
  }

  /** Makes the lantern leap, as at a heavy blow. */
  flare(strength: number): void {
    this.#uniforms.uFlare.value = Math.max(this.#uniforms.uFlare.value, strength);
  }

  update(time: number, elapsed: number, view: View): void {
    const { uTime, uMenace, uFlare, uHalfWidth } = this.#uniforms;
    uTime.value = time;
    uHalfWidth.value = view.halfWidth;
    uMenace.value = MathUtils.damp(uMenace.value, MENACE[this.mood], 2.5, elapsed);
    uFlare.value = MathUtils.damp(uFlare.value, 0, 6, elapsed);
  }
}
