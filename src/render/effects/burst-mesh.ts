import { Color, type Mesh, type Texture, Vector2, Vector4 } from 'three';
import { createParticleQuads, createQuadMesh, PAINT_ORDER } from '../kit/quads.ts';
import type { Lighting, ShaderSource } from '../lighting.ts';
import type { Emitter } from './recipes.ts';
import { SPRITE_SHADER, spriteIndex } from './sprites.ts';

const MOST_PARTICLES = 64;

/** One emitter, playing somewhere in the world. */
export interface Burst {
  emitter: Emitter;
  x: number;
  y: number;
  /** World units to one of the emitter's. */
  scale: number;
  facing: number;
  count: number;
  seed: number;
  /** Negative while it waits for its turn. */
  age: number;
}

const SHADER: ShaderSource = {
  ...SPRITE_SHADER,
  vertex: /* glsl */ `
    ${SPRITE_SHADER.vertex}
    uniform vec3 uColour;
    uniform vec2 uSize;
    uniform vec4 uLife, uFlight, uTwist;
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
      vec2 point = centre + turned(position.xy - .5, angle) * size * alive * step(aIndex, uTwist.w - .5);
      gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 0., 1.);
    }`,
};

/** Returns a maker of meshes that all share one geometry and one material, so they leave nothing to dispose of. */
export function burstMeshMaker(lighting: Lighting, sprites: Texture): (burst: Burst) => Mesh {
  const uniforms = {
    uSprites: { value: sprites },
    uSprite: { value: 0 },
    uColour: { value: new Color() },
    uSize: { value: new Vector2() },
    uLife: { value: new Vector4() },
    uFlight: { value: new Vector4() },
    uTwist: { value: new Vector4() },
  };
  const material = lighting.createMaterial(SHADER, uniforms);
  const geometry = createParticleQuads(MOST_PARTICLES);

  return (burst) => {
    const { emitter } = burst;
    const { aim = [0, 0], offset = [0, 0], distance = 0, fall = 0, swirl = 0, spin = 0, scatter = 0 } = emitter;
    const sprite = spriteIndex(emitter.sprite);
    const colour = new Color(emitter.colour);
    const mesh = createQuadMesh(geometry, material, PAINT_ORDER.effects);
    mesh.position.set(burst.x + offset[0] * burst.scale * burst.facing, burst.y + offset[1] * burst.scale, 0);
    mesh.scale.set(burst.scale * burst.facing, burst.scale, 1);
    mesh.onBeforeRender = () => {
      uniforms.uSprite.value = sprite;
      uniforms.uColour.value = colour;
      uniforms.uSize.value.fromArray(emitter.size);
      uniforms.uLife.value.set(
        burst.age / emitter.seconds,
        emitter.stagger ?? 0,
        burst.seed,
        Number(emitter.count === 1),
      );
      uniforms.uFlight.value.set(aim[0], aim[1], distance, fall);
      uniforms.uTwist.value.set(swirl, spin, scatter, burst.count);
      material.uniformsNeedUpdate = true;
    };
    return mesh;
  };
}
