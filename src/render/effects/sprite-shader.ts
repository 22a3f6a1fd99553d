import type { ShaderSource } from '../shader-prelude.ts';
import { GRID } from './sprites.ts';

/** Draws particle quads as sprites. Its user adds a vertex `main` that places each one and calls `showSprite`. */
export const SPRITE_SHADER: ShaderSource = {
  shared: /* glsl */ `
    varying vec2 vUv;
    varying vec4 vTint;`,
  vertex: /* glsl */ `
    attribute float aIndex;
    attribute vec4 aLuck;
    uniform float uSprite;

    void showSprite(vec3 colour, float opacity) {
      vUv = (vec2(mod(uSprite, ${GRID}.), floor(uSprite / ${GRID}.)) + position.xy) / ${GRID}.;
      vTint = vec4(colour, opacity);
    }`,
  fragment: /* glsl */ `
    uniform sampler2D uSprites;

    void main() {
      vec2 mask = texture2D(uSprites, vUv).rg;
      vec3 paper = mix(vTint.rgb, vec3(1., .98, .92), mask.g * .8);
      vec4 halo = vec4(vTint.rgb, .35) * mask.g;
      gl_FragColor = mix(halo, vec4(paper, 1.), mask.r) * vTint.a;
    }`,
};
