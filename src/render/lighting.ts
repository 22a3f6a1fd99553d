import { DoubleSide, ShaderMaterial } from 'three';
import type { Moment } from './clock.ts';
import type { Scene } from './contract.ts';
import { Damped } from './kit/damped.ts';
import { createNoiseTexture } from './kit/noise.ts';
import { rgbOf, type Uniforms, vector } from './kit/uniforms.ts';
import { PRELUDE, type ShaderSource } from './shader-prelude.ts';
import type { Theme } from './themes/theme.ts';
import type { View } from './view.ts';

const MENACE: Record<Scene['mood'], number> = { calm: -0.4, fight: 0, boss: 1 };

/** The lantern and the palette: one set of uniforms that every material shares. */
export class Lighting {
  readonly #uniforms = {
    uProjection: { value: new Float32Array(16) },
    uView: vector(0, 0),
    uMood: vector(0, 0, 0),
    uLantern: vector(0, 0, 0),
    uCore: vector(0, 0, 0),
    uGlow: vector(0, 0, 0),
    uSky: vector(0, 0, 0),
    uDusk: vector(0, 0, 0),
    uShade: vector(0, 0, 0),
    uNight: vector(0, 0, 0),
    uLit: vector(0, 0, 0),
    uNoise: { value: createNoiseTexture() },
  };
  readonly #defines = { FINE: 1 };
  readonly #materials: ShaderMaterial[] = [];
  readonly #menace = new Damped(2.5);
  readonly #flare = new Damped(6);

  /** Shaders write premultiplied colour, so one blend mode serves both paper (alpha 1) and pure light (alpha 0). */
  createMaterial({ shared, vertex, fragment }: ShaderSource, uniforms: Uniforms = {}): ShaderMaterial {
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
    uCore.value.set(rgbOf(palette.core));
    uGlow.value.set(rgbOf(palette.glow));
    uSky.value.set(rgbOf(palette.sky));
    uDusk.value.set(rgbOf(palette.dusk));
    uShade.value.set(rgbOf(palette.shade));
    uNight.value.set(rgbOf(palette.night));
    uLit.value.set(rgbOf(palette.lit));
    uLantern.value.set([lantern.x, lantern.y, lantern.radius]);
  }

  setMood(mood: Scene['mood']): void {
    this.#menace.goal = MENACE[mood];
  }

  /** Makes the lantern leap, as at a heavy blow. */
  flare(strength: number): void {
    this.#flare.value = Math.max(this.#flare.value, strength);
  }

  update(view: View, moment: Moment): void {
    this.#menace.advance(moment);
    this.#flare.advance(moment);
    const { uProjection, uView, uMood } = this.#uniforms;
    uProjection.value = view.projection;
    uView.value[0] = view.halfWidth;
    uView.value[1] = view.altitude;
    uMood.value[0] = moment.idleTime;
    uMood.value[1] = this.#menace.value;
    uMood.value[2] = this.#flare.value;
  }
}
