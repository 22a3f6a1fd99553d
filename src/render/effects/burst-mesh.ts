import type { BufferGeometry, Mesh, ShaderMaterial, Texture } from 'three';
import { createParticleQuads, createQuadMesh, PAINT_ORDER } from '../kit/quads.ts';
import { drawWith, rgbOf, vector } from '../kit/uniforms.ts';
import type { Lighting } from '../lighting.ts';
import type { ShaderSource } from '../shader-prelude.ts';
import type { Emitter } from './recipes.ts';
import { SPRITE_SHADER } from './sprite-shader.ts';
import { spriteIndex } from './sprites.ts';

const MOST_PARTICLES = 64;

export interface Place {
  x: number;
  y: number;
  /** World units to one of the emitter's. */
  scale: number;
  facing: number;
}

/** One emitter, playing somewhere in the world. */
export interface Burst {
  emitter: Emitter;
  place: Place;
  count: number;
  seed: number;
  /** The emitter's, kept here because emitters come in too many shapes to be read cheaply on every frame. */
  seconds: number;
  /** Negative while it waits for its turn. */
  age: number;
}

const SHADER: ShaderSource = {
  ...SPRITE_SHADER,
  vertex: /* glsl */ `
    ${SPRITE_SHADER.vertex}
    uniform vec3 uColour;
    uniform vec2 uSize;
    uniform vec4 uPlace, uLife, uFlight, uTwist;
    #define PROGRESS uLife.x
    #define STAGGER uLife.y
    #define SEED uLife.z
    #define ALONE uLife.w
    #define HEADING uFlight.x
    #define SPREAD uFlight.y
    #define DISTANCE uFlight.z
    #define FALL uFlight.w
    #define SWIRL uTwist.x
    #define SPIN uTwist.y
    #define SCATTER uTwist.z
    #define COUNT uTwist.w

    vec2 flight(vec4 luck, float age) {
      float eased = 1. - pow(1. - age, 3.);
      float travel = abs(DISTANCE) * (.3 + .7 * luck.y) * (DISTANCE < 0. ? 1. - age * age : eased);
      vec2 birth = turned(vec2(SCATTER * sqrt(luck.z), 0.), luck.w * 97.) * vec2(.85, 1.25);
      float heading = HEADING + SPREAD * (luck.x * 2. - 1.) + SWIRL * eased;
      return birth + turned(vec2(travel, 0.), heading) - vec2(0., FALL * age * age);
    }

    void main() {
      vec4 luck = fract(aLuck + SEED);
      float born = STAGGER * luck.w;
      float age = (PROGRESS - born) / ((1. - STAGGER) * mix(.6 + .4 * luck.z, 1., ALONE));
      float alive = step(0., age) * step(age, 1.);
      age = clamp(age, 0., .98);

      vec2 centre = flight(luck, age);
      vec2 course = flight(luck, age + .02) - centre + vec2(1e-6, 0.);
      float angle = atan(course.y, course.x) + SPIN * age * mix(luck.x * 2. - 1., 1., ALONE);
      float size = mix(uSize.x, uSize.y, mix(age, 1. - pow(1. - age, 3.), ALONE)) * mix(.45 + .55 * luck.w, 1., ALONE);

      showSprite(uColour, 1. - smoothstep(.5, .98, age));
      vec2 point = centre + turned(position.xy - .5, angle) * size * alive * step(aIndex, COUNT - .5);
      gl_Position = uProjection * placed(point, uPlace);
    }`,
};

/** What every burst shares, so that none leaves anything to dispose of. */
interface BurstKit {
  geometry: BufferGeometry;
  material: ShaderMaterial;
}

export function createBurstKit(lighting: Lighting, sprites: Texture): BurstKit {
  return {
    geometry: createParticleQuads(MOST_PARTICLES),
    material: lighting.createMaterial(SHADER, { uSprites: { value: sprites } }),
  };
}

/** All of a burst's particles, in one draw call. */
export class BurstMesh {
  readonly mesh: Mesh;
  readonly #life: Float32Array;

  constructor({ emitter, place, count, seed }: Burst, { geometry, material }: BurstKit) {
    const { aim = [0, 0], offset = [0, 0], distance = 0, fall = 0, swirl = 0, spin = 0, scatter = 0 } = emitter;
    const { x, y, scale, facing } = place;
    const uLife = vector(0, emitter.stagger ?? 0, seed, Number(emitter.count === 1));
    this.#life = uLife.value;
    this.mesh = createQuadMesh(geometry, material, PAINT_ORDER.effects);
    drawWith(this.mesh, material, {
      uLife,
      uPlace: vector(x + offset[0] * scale * facing, y + offset[1] * scale, scale * facing, scale),
      uSprite: { value: spriteIndex(emitter.sprite) },
      uColour: vector(...rgbOf(emitter.colour)),
      uSize: vector(...emitter.size),
      uFlight: vector(...aim, distance, fall),
      uTwist: vector(swirl, spin, scatter, count),
    });
  }

  update({ age, seconds }: Burst): void {
    this.mesh.visible = age < seconds;
    this.#life[0] = age / seconds;
  }
}
