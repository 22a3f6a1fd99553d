import type { ShaderSource } from '../lighting.ts';

/** Every sheet is a rectangle at some depth. Its shader only has to colour `vPoint`, in world units. */
function sheetShader(fragment: string): ShaderSource {
  return {
    shared: /* glsl */ `
      uniform vec4 uRect;
      uniform float uDepth;
      varying vec2 vPoint;`,
    vertex: /* glsl */ `
      void main() {
        vPoint = mix(uRect.xy, uRect.zw, position.xy);
        gl_Position = projectionMatrix * viewMatrix * atDepth(vPoint, uDepth);
      }`,
    fragment: /* glsl */ `
      uniform sampler2D uMask;
      uniform vec4 uMaskMap;
      uniform vec3 uAir;
      uniform vec2 uMoon;
      uniform float uDensity;
      #define FOG uAir.x
      #define SHAFTS uAir.y
      #define SWAY uAir.z

      vec3 maskAt(vec2 point) { return texture2D(uMask, point * uMaskMap.xy + uMaskMap.zw).rgb; }

      vec2 swayed(vec2 point) {
        float gust = sin(uTime * .9 + point.x * .004 + point.y * .007 + uDepth);
        return point + vec2(gust * SWAY * 9. * smoothstep(0., 260., point.y), 0.);
      }

      // Bright along the edges of the paper that face the lantern.
      float rimAt(vec2 point, float paper, float width) {
        return paper * (1. - maskAt(point + normalize(uLantern.xy - point) * width).r);
      }
      ${fragment}`,
  };
}

export const SKY = sheetShader(/* glsl */ `
  void main() {
    vec2 offset = (vPoint - uLantern.xy) / uLantern.z;
    float radius = length(offset);
    float streaks = clouds(vPoint * vec2(.00022, .0011) + vec2(uTime * .002, 0.));
    vec3 colour = skyAt(vPoint + vec2(0., (streaks - .5) * 330.));

    float flicker = 1. + .04 * sin(uTime * 2.3) + .03 * sin(uTime * 5.7) + uFlare;
    colour = mix(colour, uCore, .5 * flicker * exp(-2.3 * max(radius - 1., 0.)));
    float craters = smoothstep(.42, .68, clouds(offset * .27 + .4)) * uMoon.y;
    vec3 disc = mix(uCore, uSky, craters * .6 + .08 * radius * radius);
    colour = mix(colour, disc, 1. - smoothstep(.99, 1.005, radius));

    float shadow = length(offset - vec2(.05, .04)) / max(uMoon.x, .001);
    colour = mix(colour, mix(uShade, uDusk, pow(min(shadow, 1.), 5.)), 1. - smoothstep(.985, 1., shadow));
    gl_FragColor = vec4(colour, 1.);
  }`);

/** Cut paper, which fades into the sky with distance and into the mist towards its foot. */
export const SILHOUETTE = sheetShader(/* glsl */ `
  void main() {
    vec2 point = swayed(vPoint);
    vec3 mask = maskAt(point);
    if (mask.r + mask.g < .004) discard;

    vec3 sky = skyAt(vPoint);
    float solid = smoothstep(.85, 1., uDensity);
    float mist = (1. - smoothstep(-40., 430., vPoint.y)) * (.26 + .22 * FOG);
    float glare = .3 * (1. - smoothstep(0., uLantern.z * 2.4, distance(vPoint, uLantern.xy)));
    float density = uDensity * (1. + .14 * uMenace) * (1. - (mist + glare) * (1. - solid));
    density *= 1. - .6 * mask.b / max(mask.r, .004);

    // Passing through the dusk colour keeps thin paper rich, where a straight blend would turn it grey.
    vec3 dye = mix(mix(uDusk, uShade, density), uNight, solid * .72);
    vec3 paper = mix(sky, dye, min(density * 1.12, 1.));
    paper = mix(paper, mix(sky, uGlow, .5), rimAt(point, 1., 4.5) * .42 * uDensity);

    float lamp = .9 + .1 * sin(uTime * 2.1 + vPoint.x * .013 + vPoint.y * .02);
    gl_FragColor = vec4(paper * mask.r * (1. - mask.g) + uLit * mask.g * lamp, mask.r + .8 * mask.g * (1. - mask.r));
  }`);

export const FOG = sheetShader(/* glsl */ `
  void main() {
    float banks = clouds(vPoint * vec2(.0003, .0016) + vec2(uTime * .006, uDepth * .001));
    float wisps = clouds(vPoint * vec2(.0007, .003) - vec2(uTime * .009, uTime * .002));
    float thickness = smoothstep(.25, .85, banks * .65 + wisps * .35) * (1. - smoothstep(20., 480., vPoint.y));
    gl_FragColor = vec4(mix(skyAt(vPoint), uCore, .3), 1.) * min(thickness * FOG, .85);
  }`);

export const SHAFTS = sheetShader(/* glsl */ `
  void main() {
    vec2 offset = vPoint - uLantern.xy - vec2(0., 120.);
    vec2 heading = normalize(offset);
    float beams = clouds(heading * .34 + uTime * .004) + clouds(heading * .62 - uTime * .003);
    float reach = smoothstep(uLantern.z * .8, uLantern.z * 2., length(offset)) * exp(-length(offset) / 1100.);
    float light = smoothstep(.95, 1.35, beams) * reach * (SHAFTS * .62 + uFlare * .5);
    gl_FragColor = vec4(mix(uGlow, uCore, .4), .55) * light;
  }`);

/** The earth under the stage. It is plain behind the cards, and shows its strata only while the camera travels. */
export const GROUND = sheetShader(/* glsl */ `
  void main() {
    float paper = maskAt(vPoint).r;
    vec3 colour = mix(uNight, uShade, .2 * exp(-abs(vPoint.y) / 70.));
    if (uDensity > 0.) {
      float stratum = fract(clouds(vPoint * vec2(.00016, .0002)) * 2.2 + vPoint.y * .0055);
      colour = mix(colour, uShade, stratum * stratum * (1. - smoothstep(.97, 1., stratum)) * .7 * uDensity);
    }
    gl_FragColor = vec4(colour, 1.) * paper;
  }`);

export const FOREGROUND = sheetShader(/* glsl */ `
  void main() {
    vec2 point = swayed(vPoint + vec2(0., 200.)) - vec2(0., 200.);
    float paper = 0.;
    for (float tap = 0.; tap < 6.; tap++) paper += maskAt(point + turned(vec2(5., 0.), tap * 1.047)).r / 6.;
    gl_FragColor = vec4(uNight * .7, 1.) * paper;
  }`);

/** The paper of the screen itself: its grain, and its darker edges, which beat like a heart for a boss. */
export const SCREEN = sheetShader(/* glsl */ `
  void main() {
    vec2 pixel = gl_FragCoord.xy / 256.;
    float fibres = texture2D(uNoise, pixel * vec2(.8, .16)).g + texture2D(uNoise, pixel * vec2(.13, .7)).g;
    float grain = fibres * .036 + texture2D(uNoise, pixel).g * .04 + clouds(vPoint * .0011) * .07 - .045;
    float glare = .25 + .75 * smoothstep(.6, 2., distance(vPoint, uLantern.xy) / uLantern.z);

    float menace = max(uMenace, 0.) * (.85 + .15 * pow(abs(sin(uTime * 1.5)), 8.));
    float edge = length((vPoint - vec2(0., 330.)) / vec2(uHalfWidth + 160., 820.));
    float vignette = smoothstep(.62 - .14 * menace, 1.25, edge) * (.5 + .22 * menace);
    vec3 tint = mix(uNight, vec3(.2, 0., .02), menace * smoothstep(-20., 300., vPoint.y) * smoothstep(.7, 1.1, edge));
    gl_FragColor = vec4(tint, 1.) * (max(grain, 0.) * glare + vignette);
  }`);
