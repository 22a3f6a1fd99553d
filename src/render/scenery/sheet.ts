import { LinearFilter, type Mesh, MirroredRepeatWrapping, type Texture, Vector2, Vector3, Vector4 } from 'three';
import { Brush, type Extent, type Painter } from '../kit/brush.ts';
import { textureOf } from '../kit/canvas.ts';
import { createQuadMesh, createQuads } from '../kit/quads.ts';
import type { Lighting, ShaderSource } from '../lighting.ts';
import type { Tier } from '../quality.ts';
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
/** The underside of the floor above, just out of sight until the camera travels. */
export const CEILING = STAGE_HEIGHT + 220;

/** One flat layer of the set. */
export class Sheet {
  readonly mesh: Mesh;
  readonly #plan: SheetPlan;
  readonly #uniforms = {
    uRect: { value: new Vector4() },
    uDepth: { value: 0 },
    uDensity: { value: 0 },
    uAir: { value: new Vector3() },
    uMoon: { value: new Vector2() },
    uMask: { value: null as Texture | null },
    uMaskMap: { value: new Vector4() },
  };

  constructor(plan: SheetPlan, lighting: Lighting) {
    this.#plan = plan;
    this.#uniforms.uDepth.value = plan.depth;
    this.#uniforms.uDensity.value = plan.density ?? 0;
    const material = lighting.createMaterial(plan.shader, this.#uniforms);
    this.mesh = createQuadMesh(createQuads([{ cells: plan.cells ?? 1, attributes: {} }]), material, plan.order);
  }

  dress(theme: Theme, tier: Tier): void {
    const { uAir, uMoon, uMask } = this.#uniforms;
    const { mask, atmosphere, order } = this.#plan;
    uAir.value.set(theme.air.fog, theme.air.shafts, theme.air.sway);
    uMoon.value.set(theme.lantern.eclipse ?? 0, theme.lantern.craters ?? 0);
    this.mesh.visible = tier.atmosphere || !atmosphere;
    uMask.value?.dispose();
    uMask.value = null;
    if (!mask || !this.mesh.visible) return;

    const brush = new Brush(mask.extent, mask.sharpness * tier.sceneryResolution, order);
    mask.painter(theme)(brush);
    uMask.value = textureOf(brush.surface);
    uMask.value.generateMipmaps = false;
    uMask.value.minFilter = LinearFilter;
    uMask.value.wrapS = MirroredRepeatWrapping;
  }

  /** Covers no more of the canvas than it must: filling pixels is the stage's main cost. */
  fit(view: View): void {
    const { span, mask } = this.#plan;
    const rect = this.#uniforms.uRect.value;
    const reach = view.halfWidth + BLEED;
    const foot = FOOT - Math.max(0, view.altitude);

    if (span === 'opening' || span === 'low') {
      rect.set(-reach, foot, reach, span === 'low' ? FOG_TOP : CEILING);
      this.#mapMask(0, 0, 1, 1);
    } else if (span === 'floor' || span === 'ceiling') {
      const height = span === 'floor' ? 0 : CEILING;
      const up = span === 'floor' ? 1 : -1;
      rect.set(-reach, height - up * (view.apron + CEILING * 2), reach, height + up * (mask?.extent.top ?? 0));
      this.#mapMask(0, height, 1, up);
      this.#uniforms.uDensity.value = Math.min(1, Math.abs(view.altitude) / 400);
    } else if (mask) {
      const inward = span === 'left' ? 1 : -1;
      // A narrow stage needs its width for the figures, so the sides step back, and most if they are in front.
      const retreat = Math.max(0, 1150 - view.halfWidth) * (this.#plan.depth < 0 ? 0.42 : 0.19);
      const edge = -inward * (view.halfWidth + retreat);
      const { left, right, bottom, top } = mask.extent;
      rect.set(edge + inward * left, Math.min(bottom, foot), edge + inward * right, top > STAGE_HEIGHT ? CEILING : top);
      this.#mapMask(edge, 0, inward, 1);
    }
  }

  /** Puts the mask's origin at a point in the world, with its axes pointing either way. */
  #mapMask(originX: number, originY: number, directionX: number, directionY: number): void {
    if (!this.#plan.mask) return;
    const { left, right, bottom, top } = this.#plan.mask.extent;
    this.#uniforms.uMaskMap.value.set(
      directionX / (right - left),
      directionY / (top - bottom),
      (-originX * directionX - left) / (right - left),
      (-originY * directionY - bottom) / (top - bottom),
    );
  }
}
