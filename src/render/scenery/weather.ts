import { Color, type Mesh, type Texture, Vector3, Vector4 } from 'three';
import { SPRITE_SHADER, spriteIndex } from '../effects/sprites.ts';
import { createParticleQuads, createQuadMesh } from '../kit/quads.ts';
import type { Lighting, ShaderSource } from '../lighting.ts';
import type { Tier } from '../quality.ts';
import type { Weather } from '../themes/theme.ts';

const MOST_PARTICLES = 320;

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
    const vec2 VOLUME = vec2(3400., 1200.);

    void main() {
      float nearness = aLuck.z * aLuck.z;
      float beat = uTime * (.5 + aLuck.w) + aIndex;
      vec2 centre = mod(aLuck.xy * VOLUME + WIND * uTime * (.55 + nearness), VOLUME) - vec2(VOLUME.x / 2., 90.);
      centre += WANDER * vec2(sin(beat * .53) + .4 * sin(beat * 1.3), .7 * cos(beat * .41));

      vec2 corner = (position.xy - .5) * SIZE * (.5 + nearness);
      corner.x *= mix(1., cos(beat * 2.), uHabit.y * .8);
      corner.y += uHabit.z * abs(corner.x) * sin(beat * 13.) * .55;
      corner = turned(corner, uHabit.y * beat * 1.3 + uHabit.z * .3 * sin(beat));

      float twinkle = mix(1., smoothstep(-.7, .7, sin(beat * 1.7)), uHabit.x);
      float aboveGround = smoothstep(-60., 40. + 500. * uHabit.z, centre.y - 300. * uHabit.z);
      showSprite(uColour, twinkle * aboveGround * max(.6 + .4 * aLuck.z, uHabit.z * .9));
      gl_Position = projectionMatrix * viewMatrix * atDepth(centre + corner, mix(1600., -600., nearness));
    }`,
};

/** Fireflies, snow, bats: one kind of thing in the air. */
export class WeatherLayer {
  readonly mesh: Mesh;
  readonly #uniforms = {
    uSprite: { value: 0 },
    uColour: { value: new Color() },
    uMotion: { value: new Vector4() },
    uHabit: { value: new Vector3() },
  };

  constructor(lighting: Lighting, sprites: Texture, order: number) {
    const material = lighting.createMaterial(SHADER, { ...this.#uniforms, uSprites: { value: sprites } });
    // A different number of quads gives each layer different luck.
    this.mesh = createQuadMesh(createParticleQuads(MOST_PARTICLES + (order % 2)), material, order);
  }

  dress({ sprite, colour, count, size, wind, wander, habit }: Weather, tier: Tier): void {
    const { uSprite, uColour, uMotion, uHabit } = this.#uniforms;
    uSprite.value = spriteIndex(sprite);
    uColour.value.set(colour);
    uMotion.value.set(...wind, wander, size);
    uHabit.value.set(Number(habit === 'twinkle'), Number(habit === 'tumble'), Number(habit === 'flap'));
    this.mesh.geometry.setDrawRange(0, Math.ceil(count * tier.particles) * 6);
  }
}
