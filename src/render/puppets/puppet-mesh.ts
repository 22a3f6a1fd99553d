import { BufferGeometry, type Mesh, type ShaderMaterial, type Texture } from 'three';
import type { Moment } from '../clock.ts';
import { withoutMipmaps } from '../kit/canvas.ts';
import { createQuadMesh, createQuads, PAINT_ORDER, type Quad } from '../kit/quads.ts';
import { drawWith, vector } from '../kit/uniforms.ts';
import type { Tier } from '../quality.ts';
import type { View } from '../view.ts';
import type { Actor } from './actor.ts';
import type { Artwork } from './artwork.ts';
import { type Patch, paintAtlas } from './atlas.ts';
import { CHANNEL } from './gestures.ts';
import { COAT } from './shader.ts';
import { Skeleton } from './skeleton.ts';

/** The atlas is painted a little finer than the screen, and again if the figure changes size by more than this. */
const OVERSAMPLING = 1.3;
const BENDING_CELLS = 5;
/** Clear space around each part, in viewBox units, with and without a shadow and aura to spread into it. */
const BLUR_ROOM = 15;
const PLAIN_ROOM = 2;
/** The aura that a boss keeps in its second phase. */
const SMOULDER = 0.5;
const SMOULDER_COLOUR = Float32Array.of(1, 0.22, 0.1);

function quadsFor({ parts }: Artwork, patches: readonly Patch[], atmosphere: boolean): Quad[] {
  return Object.values(COAT).flatMap((coat) =>
    parts.flatMap(({ pivotX, pivotY, flex, motion }, index) => {
      if ((coat < COAT.rim && !atmosphere) || (coat === COAT.halo && !motion.glows)) return [];
      const { rect, uv } = patches[index];
      return {
        cells: flex ? BENDING_CELLS : 1,
        attributes: { aRect: rect, aUv: uv, aPart: [pivotX, pivotY, index, coat] },
      };
    }),
  );
}

/** A whole puppet, with its shadow and rim light, in one draw call. */
export class PuppetMesh {
  readonly mesh: Mesh;
  readonly #artwork: Artwork;
  readonly #skeleton: Skeleton;
  readonly #uniforms = {
    uAtlas: { value: null as Texture | null },
    uPaper: vector(0, 0),
    uPlace: vector(0, 0, 0, 0),
    uState: vector(0, 0, 0),
    uAura: vector(0, 0, 0, 0),
  };
  #resolution = 0;
  #atmosphere = false;

  /** One material serves every puppet. */
  constructor(artwork: Artwork, material: ShaderMaterial) {
    this.#artwork = artwork;
    this.#skeleton = new Skeleton(artwork);
    this.mesh = createQuadMesh(new BufferGeometry(), material, PAINT_ORDER.puppets);
    const { joints, flexes } = this.#skeleton;
    drawWith(this.mesh, material, { ...this.#uniforms, uJoints: { value: joints }, uFlexes: { value: flexes } });
  }

  /** Repaints the atlas if it no longer suits the size that the figure is heading for. */
  sharpen({ figure }: Actor, { pixelRatio }: View, { atmosphere }: Tier): void {
    const { width, height } = this.#artwork;
    const needed = Math.max(0.1, Math.min(figure.box.width / width, figure.box.height / height) * pixelRatio);
    const suits = this.#resolution >= needed && this.#resolution <= needed * OVERSAMPLING ** 2;
    if (!suits || atmosphere !== this.#atmosphere) this.#repaint(needed * OVERSAMPLING, atmosphere);
  }

  update(actor: Actor, view: View, moment: Moment): void {
    this.mesh.visible = !actor.gone;
    this.mesh.renderOrder = PAINT_ORDER.puppets + actor.rank;
    this.#place(actor, view, moment);
    this.#skeleton.update(actor, moment);
    this.#light(actor, moment);
  }

  dispose(): void {
    this.#uniforms.uAtlas.value?.dispose();
    this.mesh.geometry.dispose();
  }

  #repaint(resolution: number, atmosphere: boolean): void {
    this.dispose();
    const { texture, patches } = paintAtlas(this.#artwork, resolution, atmosphere ? BLUR_ROOM : PLAIN_ROOM);
    // Only the blur needs mipmaps, and software WebGL pays for them at every pixel.
    this.#uniforms.uAtlas.value = atmosphere ? texture : withoutMipmaps(texture);
    this.#uniforms.uPaper.value.set([this.#artwork.height, resolution]);
    this.#resolution = resolution;
    this.#atmosphere = atmosphere;
    this.mesh.geometry = createQuads(quadsFor(this.#artwork, patches, atmosphere));
  }

  #place({ box, pose, timeOffset }: Actor, view: View, { idleTime }: Moment): void {
    const { width, height, facing, parts, jointOrder } = this.#artwork;
    const breath = parts[jointOrder[0]].motion.breathes ? 0.008 : 0;
    const stretch = pose[CHANNEL.stretch] + Math.sin((idleTime + timeOffset) * 1.9) * breath;
    const scale = Math.min(box.width / width, box.height / height) / view.pixelsPerUnit;
    const size = scale * (1 + Math.min(1, pose[CHANNEL.away]) * 0.16);
    // A giant on a narrow stage would otherwise lunge right past its target.
    const stride = Math.min(height * scale, view.halfWidth * 0.75);

    const place = this.#uniforms.uPlace.value;
    place[0] = view.worldX(box.x + box.width / 2) + pose[CHANNEL.advance] * stride * facing;
    place[1] = view.worldY(box.y + box.height) + pose[CHANNEL.rise] * stride;
    place[2] = size * (1 - stretch * 0.5);
    place[3] = size * (1 + stretch);
  }

  #light({ pose, auraColour, figure }: Actor, { step }: Moment): void {
    const state = this.#uniforms.uState.value;
    state[0] = Math.min(1, pose[CHANNEL.away]);
    state[1] = pose[CHANNEL.flash];
    state[2] = pose[CHANNEL.burn];

    const aura = this.#uniforms.uAura.value;
    const smoulders = figure.phase === 2 && pose[CHANNEL.aura] <= 0;
    aura.set(smoulders ? SMOULDER_COLOUR : auraColour);
    aura[3] = smoulders ? Math.min(SMOULDER, aura[3] + step) : pose[CHANNEL.aura];
  }
}
