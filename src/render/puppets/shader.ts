import type { ShaderSource } from '../shader-prelude.ts';
import { MOST_PARTS } from './motions.ts';

/** A puppet's parts are all drawn once for each coat in turn, so that the rim shows only round the whole figure. */
export const COAT = { shadow: 0, halo: 1, rim: 2, paper: 3 } as const;

export const PUPPET_SHADER: ShaderSource = {
  shared: /* glsl */ `
    uniform vec3 uState;
    uniform vec2 uPaper;
    uniform vec4 uAura;
    varying vec2 vUv, vCorner, vPoint, vTexels;
    varying float vCoat;
    #define AWAY uState.x
    #define FLASH uState.y
    #define BURN uState.z
    #define HEIGHT uPaper.x
    #define RESOLUTION uPaper.y`,
  vertex: /* glsl */ `
    attribute vec4 aRect, aUv, aPart;
    uniform vec4 uPlace, uJoints[${MOST_PARTS}], uFlexes[${MOST_PARTS}];

    void main() {
      vec4 joint = uJoints[int(aPart.z)];
      vec4 flex = uFlexes[int(aPart.z)];
      vCoat = aPart.w;
      vCorner = position.xy * 2. - 1.;
      // A halo takes its colour from the middle of its part.
      vUv = mix(aUv.xy, aUv.zw, vCoat == ${COAT.halo}. ? vec2(.5) : position.xy);
      vTexels = (aUv.zw - aUv.xy) / (aRect.zw - aRect.xy);

      vec2 arm = mix(aRect.xy, aRect.zw, position.xy) - aPart.xy;
      if (vCoat == ${COAT.halo}.) arm += vCorner * min(aRect.z - aRect.x, 90.) * .5;
      float along = length(arm) / length(max(abs(aRect.xy - aPart.xy), abs(aRect.zw - aPart.xy)));
      float bend = along * (flex.x * sin(flex.y - along * 4.5) + flex.z);
      vPoint = joint.xy + turned(arm, joint.z + bend) * joint.w;

      vec4 world = placed(vPoint, uPlace);
      vec2 feet = placed(vec2(0.), uPlace).xy;
      vec2 fromLantern = feet + vec2(0., 250.) - uLantern.xy;
      if (vCoat == ${COAT.shadow}.) {
        float lift = world.y - feet.y;
        world.xy += vec2(fromLantern.x * (.014 + lift * .00005) * (1. + .12 * sin(TIME * 2.3)), lift * .02 - 12.);
        world = atDepth(world.xy, 90.);
      } else if (vCoat == ${COAT.rim}.) {
        world.xy -= normalize(fromLantern) * (2. + HEIGHT * uPlace.w * .003);
      }
      gl_Position = uProjection * world;
    }`,
  fragment: /* glsl */ `
    uniform sampler2D uAtlas;

    // The radius is in viewBox units.
    vec4 blurred(float radius) {
      float level = log2(max(radius * RESOLUTION, 1.));
      vec2 a = vec2(.9, .35) * radius * vTexels;
      vec2 b = vec2(-.35, .9) * radius * vTexels;
      return .25 * (textureLod(uAtlas, vUv + a, level) + textureLod(uAtlas, vUv - a, level)
        + textureLod(uAtlas, vUv + b, level) + textureLod(uAtlas, vUv - b, level));
    }

    vec4 softened(vec4 colour) {
      if (vCoat < ${COAT.shadow}.5) return vec4(uShade * .6, 1.) * blurred(4.5).a * .32;
      if (vCoat < ${COAT.halo}.5) {
        float halo = pow(max(1. - length(vCorner), 0.), 1.6) * (.62 + .08 * sin(TIME * 5.));
        vec3 tint = blurred(9.).rgb + vec3(.03, .024, .012);
        return vec4(tint / max(tint.r, max(tint.g, tint.b)), .6) * halo;
      }
      if (vCoat < ${COAT.rim}.5) {
        if (uAura.a < .01) return colour;
        return colour + vec4(uAura.rgb, .6) * min(blurred(5.).a * 2., 1.) * uAura.a * (1. - colour.a);
      }
      if (AWAY > .01) colour = mix(colour, blurred(AWAY * 7.), min(AWAY * 8., 1.));
      // Light spills from the cut-outs on to the paper round them.
      vec3 spill = max(textureLod(uAtlas, vUv, log2(5. * RESOLUTION)).rgb - .14, 0.);
      colour.rgb += spill * (colour.a - colour.rgb) * (.34 + .05 * sin(TIME * 3.1 + vPoint.y * .02));
      return colour;
    }

    void main() {
      vec4 colour = texture2D(uAtlas, vUv, -.5);
      vec4 rim = vec4(mix(uCore, uAura.rgb, min(uAura.a * 1.5, 1.)), 1.) * (1. - AWAY);
      if (abs(vCoat - ${COAT.rim}.) < .5) colour = rim * colour.a;
      #if FINE
        colour = softened(colour);
      #endif
      // A flash cools through yellow and red, as a straight fade would pass through grey.
      vec3 heat = clamp((FLASH - vec3(0., .25, .55)) * vec3(1.7, 1.25, 1.15), 0., 1.);
      colour.rgb += (colour.a - colour.rgb) * heat * step(${COAT.rim}.5, vCoat);

      #if FINE
        if (BURN > 0.) {
          // How far this point is ahead of a ragged front that climbs from the feet.
          float ahead = clouds(vPoint * .0032) * .75 + vPoint.y / HEIGHT * .5 - mix(.02, 1.02, BURN);
          vec3 ember = mix(vec3(1., .95, .65), vec3(1., .28, .03), smoothstep(0., .045, ahead));
          colour.rgb *= smoothstep(.05, .2, ahead);
          if (vCoat > ${COAT.halo}.5) colour.rgb = mix(ember * colour.a, colour.rgb, smoothstep(.04, .12, ahead));
          colour *= smoothstep(0., .006, ahead);
        }
      #else
        float ahead = vPoint.y / HEIGHT + .3 - BURN * 1.5;
        colour = mix(vec4(1., .4, .05, 1.) * colour.a, colour, clamp(ahead * 8., 0., 1.)) * step(0., ahead);
      #endif
      gl_FragColor = colour * (1. - AWAY * AWAY);
    }`,
};
