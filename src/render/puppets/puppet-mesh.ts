import { BufferGeometry, type Mesh, type ShaderMaterial, type Texture, Vector4 } from 'three';
import type { Clock } from '../clock.ts';
import { createQuadMesh, createQuads, PAINT_ORDER, type Quad } from '../kit/quads.ts';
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
/** Clear space around each part, in viewBox units, for its shadow and aura to spread into. */
const BLUR_ROOM = 15;
/** The aura that a boss keeps in its second phase. */
const SMOULDER = 0.5;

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
  readonly #state = new Vector4();
  readonly #aura = new Vector4();
  #atlas: Texture | null = null;
  #resolution = 0;
  #atmosphere = false;

  constructor(artwork: Artwork, material: ShaderMaterial) {
    this.#artwork = artwork;
    this.#skeleton = new Skeleton(artwork);
    this.mesh = createQuadMesh(new BufferGeometry(), material, PAINT_ORDER.puppets);
    this.mesh.onBeforeRender = () => {
      const { uniforms } = material;
      uniforms.uAtlas.value = this.#atlas;
      uniforms.uResolution.value = this.#resolution;
      uniforms.uJoints.value = this.#skeleton.joints;
      uniforms.uFlexes.value = this.#skeleton.flexes;
      uniforms.uState.value = this.#state;
      uniforms.uAura.value = this.#aura;
      material.uniformsNeedUpdate = true;
    };
  }

  /** Repaints the atlas if it no longer suits the size that the figure is heading for. */
  sharpen({ figure }: Actor, pixelRatio: number, atmosphere: boolean): void {
    const needed = Math.max(0.1, this.#fit(figure.box.width, figure.box.height) * pixelRatio);
    const suits = this.#resolution >= needed && this.#resolution <= needed * OVERSAMPLING ** 2;
    if (suits && atmosphere === this.#atmosphere) return;
    this.dispose();
    this.#resolution = needed * OVERSAMPLING;
    this.#atmosphere = atmosphere;
    const { texture, patches } = paintAtlas(this.#artwork, this.#resolution, atmosphere ? BLUR_ROOM : 2);
    this.#atlas = texture;
    this.mesh.geometry = createQuads(quadsFor(this.#artwork, patches, atmosphere));
  }

  update(actor: Actor, view: View, clock: Clock): void {
    const { box, pose, auraColour, figure } = actor;
    const { height, facing, parts, jointOrder } = this.#artwork;
    const breath = parts[jointOrder[0]].motion.breathes ? 0.008 : 0;
    const scale = this.#fit(box.z, box.w) / view.pixelsPerUnit;
    const away = Math.min(1, pose[CHANNEL.away]);
    const stretch = pose[CHANNEL.stretch] + Math.sin((clock.idleTime + actor.timeOffset) * 1.9) * breath;
    const size = scale * (1 + away * 0.16);
    // A giant on a narrow stage would otherwise lunge right past its target.
    const stride = Math.min(height * scale, view.halfWidth * 0.75);

    this.mesh.visible = !actor.gone;
    this.mesh.renderOrder = PAINT_ORDER.puppets + actor.rank;
    this.mesh.scale.set(size * (1 - stretch * 0.5), size * (1 + stretch), 1);
    this.mesh.position.set(
      view.worldX(box.x + box.z / 2) + pose[CHANNEL.advance] * stride * facing,
      view.worldY(box.y + box.w) + pose[CHANNEL.rise] * stride,
      0,
    );
    this.#skeleton.update(actor, clock.idleTime, clock.cueStep);
    this.#state.set(away, pose[CHANNEL.flash], pose[CHANNEL.burn], height);
    if (pose[CHANNEL.aura] > 0 || figure.phase === 1) {
      this.#aura.set(auraColour.r, auraColour.g, auraColour.b, pose[CHANNEL.aura]);
    } else {
      this.#aura.set(1, 0.22, 0.1, Math.min(SMOULDER, this.#aura.w + clock.step));
    }
  }

  dispose(): void {
    this.#atlas?.dispose();
    this.mesh.geometry.dispose();
  }

  /** CSS pixels to a viewBox unit, in a box of this size. */
  #fit(width: number, height: number): number {
    return Math.min(width / this.#artwork.width, height / this.#artwork.height);
  }
}
