import type { Mesh, Texture } from 'three';
import { SPRITE_SHADER } from '../effects/sprite-shader.ts';
import { spriteIndex } from '../effects/sprites.ts';
import { createParticleQuads, createQuadMesh } from '../kit/quads.ts';
import { rgbOf, vector } from '../kit/uniforms.ts';
import type { Lighting } from '../lighting.ts';
import type { Tier } from '../quality.ts';
import type { ShaderSource } from '../shader-prelude.ts';
import type { Weather } from '../themes/theme.ts';

const MOST_PARTICLES = 320;
const INDICES_PER_QUAD = 6;

/** Each particle's place is a function of time, so weather costs the script nothing. */
const SHADER: ShaderSource = {
  ...SPRITE_SHADER,
  vertex: /* glsl */ `
    ${SPRITE_SHADER.vertex}
    uniform vec4 uMotion;
    uniform vec3 uHabit, uColour;
    #define WIND uMotion.xy
    #define WANDER uMotion.z
    #define SIZE uMotion.w
    #define TWINKLES uHabit.x
    #define TUMBLES uHabit.y
    #define FLAPS uHabit.z
    const vec2 VOLUME = vec2(3400., 1200.);

    void main() {
      float nearness = aLuck.z * aLuck.z;
      float beat = TIME * (.5 + aLuck.w) + aIndex;
      vec2 centre = mod(aLuck.xy * VOLUME + WIND * TIME * (.55 + nearness), VOLUME) - vec2(VOLUME.x / 2., 90.);
      centre += WANDER * vec2(sin(beat * .53) + .4 * sin(beat * 1.3), .7 * cos(beat * .41));

      vec2 corner = (position.xy - .5) * SIZE * (.5 + nearness);
      corner.x *= mix(1., cos(beat * 2.), TUMBLES * .8);
      corner.y += FLAPS * abs(corner.x) * sin(beat * 13.) * .55;
      corner = turned(corner, TUMBLES * beat * 1.3 + FLAPS * .3 * sin(beat));

      float twinkle = mix(1., smoothstep(-.7, .7, sin(beat * 1.7)), TWINKLES);
      float aboveGround = smoothstep(-60., 40. + 500. * FLAPS, centre.y - 300. * FLAPS);
      showSprite(uColour, twinkle * aboveGround * max(.6 + .4 * aLuck.z, FLAPS * .9));
      gl_Position = uProjection * atDepth(centre + corner, mix(1600., -600., nearness));
    }`,
};

/** Fireflies, snow, bats: one kind of thing in the air. */
export class WeatherLayer {
  readonly mesh: Mesh;
  readonly #uniforms = {
    uSprite: { value: 0 },
    uColour: vector(0, 0, 0),
    uMotion: vector(0, 0, 0, 0),
    uHabit: vector(0, 0, 0),
  };

  constructor(lighting: Lighting, sprites: Texture, order: number) {
    const material = lighting.createMaterial(SHADER, { ...this.#uniforms, uSprites: { value: sprites } });
    // A different number of quads gives each layer different luck.
    this.mesh = createQuadMesh(createParticleQuads(MOST_PARTICLES + (order % 2)), material, order);
  }

  dress({ sprite, colour, count, size, wind, wander, habit }: Weather, tier: Tier): void {
    const { uSprite, uColour, uMotion, uHabit } = this.#uniforms;
    uSprite.value = spriteIndex(sprite);
    uColour.value.set(rgbOf(colour));
    uMotion.value.set([...wind, wander, size]);
    uHabit.value.set([Number(habit === 'twinkle'), Number(habit === 'tumble'), Number(habit === 'flap')]);
    this.mesh.geometry.setDrawRange(0, Math.ceil(count * tier.particles) * INDICES_PER_QUAD);
  }
}
