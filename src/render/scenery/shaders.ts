import type { ShaderSource } from '../shader-prelude.ts';

/**
 * Every sheet is a grid at some depth, whose shader colours `vPoint`, in world units. Whatever varies smoothly is
 * worked out at the grid's corners and not at every pixel, which is most of what keeps the stage cheap.
 */
function sheetShader(fragment: string, atCorners = ''): ShaderSource {
  return {
    shared: /* glsl */ `
      uniform vec4 uRect, uMaskMap;
      uniform vec3 uAir;
      uniform vec2 uMoon, uPaper;
      varying vec2 vPoint, vUv, vTowardLight;
      varying float vFlicker;
      varying vec3 vSky, vPaper, vSheer;
      #define DEPTH uPaper.x
      #define DENSITY uPaper.y
      #define FOG uAir.x
      #define SHAFTS uAir.y
      #define SWAY uAir.z`,
    vertex: /* glsl */ `
      void sway(float footing) {
        float gust = sin(TIME * .9 + vPoint.x * .004 + vPoint.y * .007 + DEPTH);
        vUv.x += gust * SWAY * 9. * smoothstep(footing, footing + 260., vPoint.y) * uMaskMap.x;
      }

      void main() {
        vPoint = mix(uRect.xy, uRect.zw, position.xy);
        vUv = vPoint * uMaskMap.xy + uMaskMap.zw;
        vSky = skyAt(vPoint);
        ${atCorners}
        gl_Position = uProjection * atDepth(vPoint, DEPTH);
      }`,
    fragment: `uniform sampler2D uMask;${fragment}`,
  };
}

export const SKY = sheetShader(
  /* glsl */ `
  void main() {
    vec2 offset = (vPoint - uLantern.xy) / uLantern.z;
    float radius = length(offset);
    vec3 colour = vSky;
    vec3 disc = uCore;
    #if FINE
      float streaks = clouds(vPoint * vec2(.00022, .0011) + vec2(TIME * .002, 0.));
      colour = skyAt(vPoint + vec2(0., (streaks - .5) * 330.));
      float craters = smoothstep(.35, .75, clouds(offset * .45 + .15)) * uMoon.y;
      disc = mix(uCore, uSky, craters * .42 + .08 * radius * radius);
    #endif

    float corona = clamp(1.4 - radius * .4, 0., 1.);
    colour = mix(colour, uCore, vFlicker * corona * corona * corona);
    colour = mix(disc, colour, clamp((radius - .99) * 66., 0., 1.));
    float eclipse = length(offset - vec2(.05, .04));
    vec3 shadow = mix(uShade, uDusk, eclipse * eclipse * eclipse);
    gl_FragColor = vec4(mix(colour, shadow, clamp((uMoon.x - eclipse) * 66., 0., 1.)), 1.);
  }`,
  /* glsl */ `vFlicker = .5 * (1. + .04 * sin(TIME * 2.3) + .03 * sin(TIME * 5.7) + FLARE);`,
);

/** Cut paper, which fades into the sky with distance and into the mist towards its foot. */
export const SILHOUETTE = sheetShader(
  /* glsl */ `
  void main() {
    vec3 mask = texture2D(uMask, vUv).rgb;
    vec3 paper = vPaper * mask.r + vSheer * mask.b;
    #if FINE
      float rim = 1. - texture2D(uMask, vUv + vTowardLight).r;
      paper = mix(paper, (vSky + uGlow) * .5 * mask.r, rim * .42 * DENSITY);
      mask.g *= .94 + .06 * sin(TIME * 2.1 + vPoint.x * .013 + vPoint.y * .02);
    #endif
    gl_FragColor = mix(vec4(paper, mask.r), vec4(uLit * 1.08, .8 + .2 * mask.r), mask.g);
  }`,
  /* glsl */ `
  sway(0.);
  vTowardLight = normalize(uLantern.xy - vPoint + .01) * 4.5 * uMaskMap.xy;

  float solid = smoothstep(.85, 1., DENSITY);
  float mist = (1. - smoothstep(-40., 430., vPoint.y)) * (.26 + .22 * FOG);
  float glare = .3 * (1. - smoothstep(0., uLantern.z * 2.4, distance(vPoint, uLantern.xy)));
  float density = DENSITY * (1. + .14 * MENACE) * (1. - (mist + glare) * (1. - solid));
  // Passing through the dusk colour keeps distant paper rich, where a straight blend would turn it grey.
  vec3 dye = mix(mix(uDusk, uShade, density), uNight, solid * .72);
  vPaper = mix(vSky, dye, min(density * 1.12, 1.));
  vSheer = (vSky - vPaper) * .7;`,
);

export const FOG = sheetShader(/* glsl */ `
  void main() {
    float banks = clouds(vPoint * vec2(.0003, .0016) + vec2(TIME * .006, DEPTH * .001));
    float wisps = clouds(vPoint * vec2(.0007, .003) - vec2(TIME * .009, TIME * .002));
    float thickness = smoothstep(.25, .85, banks * .65 + wisps * .35) * (1. - smoothstep(20., 480., vPoint.y));
    gl_FragColor = vec4(mix(vSky, uGlow, .55) * 1.04, 1.) * min(thickness * FOG, .85);
  }`);

export const SHAFTS = sheetShader(/* glsl */ `
  void main() {
    vec2 offset = vPoint - uLantern.xy - vec2(0., 120.);
    vec2 heading = normalize(offset);
    float beams = clouds(heading * .34 + TIME * .004) + clouds(heading * .62 - TIME * .003);
    float reach = smoothstep(uLantern.z * .8, uLantern.z * 2., length(offset)) * exp(-length(offset) / 1100.);
    float light = smoothstep(.95, 1.35, beams) * reach * (SHAFTS * .52 + FLARE * .5);
    gl_FragColor = vec4(mix(uGlow, uCore, .15), .4) * light;
  }`);

/** The earth under the stage. It is plain behind the cards, and shows its strata only while the camera travels. */
export const GROUND = sheetShader(/* glsl */ `
  void main() {
    vec3 colour = mix(uNight, uShade, .2 * clamp(1. + vPoint.y / 130., 0., 1.));
    #if FINE
      float stratum = fract(clouds(vPoint * vec2(.00016, .0002)) * 2.2 + vPoint.y * .0055);
      float travelling = min(abs(ALTITUDE) / 400., 1.);
      colour = mix(colour, uShade, stratum * stratum * (1. - smoothstep(.97, 1., stratum)) * .7 * travelling);
    #endif
    gl_FragColor = vec4(colour, 1.) * texture2D(uMask, vUv).r;
  }`);

export const FOREGROUND = sheetShader(
  /* glsl */ `
  void main() {
    float paper = 0.;
    for (float tap = 0.; tap < 6.; tap++) {
      paper += texture2D(uMask, vUv + turned(vec2(5., 0.), tap * 1.047) * uMaskMap.xy).r / 6.;
    }
    gl_FragColor = vec4(uNight * .7, 1.) * paper;
  }`,
  'sway(-200.);',
);

/** The paper of the screen itself: its grain, and its darker edges, which beat like a heart for a boss. */
export const SCREEN = sheetShader(/* glsl */ `
  void main() {
    vec2 pixel = gl_FragCoord.xy / 256.;
    float fibres = texture2D(uNoise, pixel * vec2(.8, .16)).g + texture2D(uNoise, pixel * vec2(.13, .7)).g;
    float grain = fibres * .036 + texture2D(uNoise, pixel).g * .04 + clouds(vPoint * .0011) * .07 - .045;
    float glare = .25 + .75 * smoothstep(.6, 2., distance(vPoint, uLantern.xy) / uLantern.z);

    float menace = max(MENACE, 0.) * (.85 + .15 * pow(abs(sin(TIME * 1.5)), 8.));
    float edge = length((vPoint - vec2(0., 330.)) / vec2(HALF_WIDTH + 160., 820.));
    float vignette = smoothstep(.62 - .14 * menace, 1.25, edge) * (.5 + .22 * menace);
    vec3 tint = mix(uNight, vec3(.2, 0., .02), menace * smoothstep(-20., 300., vPoint.y) * smoothstep(.7, 1.1, edge));
    gl_FragColor = vec4(tint, 1.) * vignette + vec4(uDusk * .8, 1.) * max(grain, 0.) * glare * (1. - vignette);
  }`);
