import { type Mesh, MirroredRepeatWrapping, type Texture } from 'three';
import { Brush, type Extent, type Painter } from '../kit/brush.ts';
import { textureOf, withoutMipmaps } from '../kit/canvas.ts';
import { createQuadMesh, createQuads } from '../kit/quads.ts';
import { vector } from '../kit/uniforms.ts';
import type { Lighting } from '../lighting.ts';
import type { Tier } from '../quality.ts';
import type { ShaderSource } from '../shader-prelude.ts';
import type { Theme } from '../themes/theme.ts';
import { STAGE_HEIGHT, type View } from '../view.ts';

export interface SheetPlan {
  shader: ShaderSource;
  /** World units behind the puppets. */
  depth: number;
  order: number;
  /** What it covers: the opening above the ground (or its low part), one side, or the earth below or above. */
  span: 'opening' | 'low' | 'left' | 'right' | 'floor' | 'ceiling';
  /** How finely its grid is divided, if its shader works anything out at the corners. */
  cells?: number;
  /** How dark its paper is, from 0 to 1. */
  density?: number;
  /** `sharpness` scales the tier's resolution: distant things are softer, and cheaper. */
  mask?: { painter: (theme: Theme) => Painter; extent: Extent; sharpness: number };
  /** Left out of the low tier. */
  atmosphere?: true;
}

/** Room for the camera to drift and shake without showing a sheet's edge. */
const BLEED = 260;
const FOOT = -50;
const FOG_TOP = 480;
const UNMASKED: Extent = { left: 0, right: 1, bottom: 0, top: 1 };
/** The underside of the floor above, just out of sight until the camera travels. */
export const CEILING = STAGE_HEIGHT + 220;

/** One flat layer of the set. */
export class Sheet {
  readonly mesh: Mesh;
  readonly #plan: SheetPlan;
  readonly #uniforms = {
    uRect: vector(0, 0, 0, 0),
    uPaper: vector(0, 0),
    uAir: vector(0, 0, 0),
    uMoon: vector(0, 0),
    uMask: { value: null as Texture | null },
    uMaskMap: vector(0, 0, 0, 0),
  };

  constructor(plan: SheetPlan, lighting: Lighting) {
    this.#plan = plan;
    this.#uniforms.uPaper.value.set([plan.depth, plan.density ?? 0]);
    const material = lighting.createMaterial(plan.shader, this.#uniforms);
    this.mesh = createQuadMesh(createQuads([{ cells: plan.cells ?? 1, attributes: {} }]), material, plan.order);
  }

  dress(theme: Theme, tier: Tier): void {
    const { uAir, uMoon, uMask } = this.#uniforms;
    const { mask, atmosphere, order } = this.#plan;
    uAir.value.set([theme.air.fog, theme.air.shafts, theme.air.sway]);
    uMoon.value.set([theme.lantern.eclipse ?? 0, theme.lantern.craters ?? 0]);
    this.mesh.visible = tier.atmosphere || !atmosphere;
    uMask.value?.dispose();
    uMask.value = null;
    if (!mask || !this.mesh.visible) return;

    const brush = new Brush(mask.extent, mask.sharpness * tier.sceneryResolution, order);
    mask.painter(theme)(brush);
    uMask.value = withoutMipmaps(textureOf(brush.surface));
    uMask.value.wrapS = MirroredRepeatWrapping;
  }

  /** Covers no more of the canvas than it must: filling pixels is the stage's main cost. */
  fit({ halfWidth, apron, altitude }: View): void {
    const { span, depth, mask } = this.#plan;
    const extent = mask?.extent ?? UNMASKED;
    // Where the mask's origin is in the world, and which way its axes point.
    let originX = 0;
    let originY = 0;
    let directionX = 1;
    let directionY = 1;
    const rect = this.#uniforms.uRect.value;
    const foot = FOOT - Math.max(0, altitude);
    rect[0] = -halfWidth - BLEED;
    rect[1] = foot;
    rect[2] = halfWidth + BLEED;
    rect[3] = span === 'low' ? FOG_TOP : CEILING;

    if (span === 'floor' || span === 'ceiling') {
      originY = span === 'floor' ? 0 : CEILING;
      directionY = span === 'floor' ? 1 : -1;
      rect[1] = originY - directionY * (apron + CEILING * 2);
      rect[3] = originY + directionY * extent.top;
    } else if (span === 'left' || span === 'right') {
      // A narrow stage needs its width for the figures, so the sides step back, and most if they are in front.
      const retreat = Math.max(0, 1150 - halfWidth) * (depth < 0 ? 0.42 : 0.19);
      directionX = span === 'left' ? 1 : -1;
      originX = -directionX * (halfWidth + retreat);
      rect[0] = originX + directionX * extent.left;
      rect[1] = Math.min(extent.bottom, foot);
      rect[2] = originX + directionX * extent.right;
      rect[3] = extent.top > STAGE_HEIGHT ? CEILING : extent.top;
    }

    const map = this.#uniforms.uMaskMap.value;
    const width = extent.right - extent.left;
    const height = extent.top - extent.bottom;
    map[0] = directionX / width;
    map[1] = directionY / height;
    map[2] = (-originX * directionX - extent.left) / width;
    map[3] = (-originY * directionY - extent.bottom) / height;
  }
}
