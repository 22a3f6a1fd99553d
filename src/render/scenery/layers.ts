import type { Brush, Extent } from '../kit/brush.ts';
import { PAINT_ORDER } from '../kit/quads.ts';
import { hills, teeth } from '../motifs/land.ts';
import type { Scenery } from '../themes/theme.ts';
import { FOG, FOREGROUND, GROUND, SCREEN, SHAFTS, SILHOUETTE, SKY } from './shaders.ts';
import type { SheetPlan } from './sheet.ts';

const BACKDROP: Extent = { left: -1700, right: 1700, bottom: -40, top: 1080 };
const WING: Extent = { left: -90, right: 760, bottom: -40, top: 1080 };
const FRINGE: Extent = { left: -1100, right: 1100, bottom: -30, top: 130 };
const CORNER: Extent = { left: -140, right: 520, bottom: -340, top: 380 };

function cut(part: keyof Scenery, extent: Extent, sharpness: number): SheetPlan['mask'] {
  return { painter: (theme) => theme.scenery[part], extent, sharpness };
}

function earth(brush: Brush): void {
  hills(brush, 3, 4);
}

const floorMask: SheetPlan['mask'] = {
  painter: (theme) => (brush) => {
    earth(brush);
    theme.scenery.fringe(brush);
  },
  extent: FRINGE,
  sharpness: 1,
};

const ceilingMask: SheetPlan['mask'] = {
  painter: () => (brush) => {
    earth(brush);
    teeth(brush, { step: 50, height: 120 });
  },
  extent: FRINGE,
  sharpness: 0.4,
};

type Layer = Omit<SheetPlan, 'order'>;

const BEHIND_PUPPETS: readonly Layer[] = [
  { shader: SKY, depth: 12000, span: 'opening', cells: 16 },
  { shader: SILHOUETTE, depth: 5200, span: 'opening', cells: 16, density: 0.3, mask: cut('far', BACKDROP, 0.45) },
  { shader: SILHOUETTE, depth: 2200, span: 'opening', cells: 16, density: 0.62, mask: cut('middle', BACKDROP, 0.65) },
  { shader: FOG, depth: 1500, span: 'low', cells: 8, atmosphere: true },
  { shader: SILHOUETTE, depth: 850, span: 'opening', cells: 16, density: 0.85, mask: cut('near', BACKDROP, 0.9) },
  { shader: SHAFTS, depth: 600, span: 'opening', atmosphere: true },
  { shader: FOG, depth: 400, span: 'low', cells: 8, atmosphere: true },
  { shader: SILHOUETTE, depth: 200, span: 'left', cells: 8, density: 1, mask: cut('wing', WING, 0.9) },
  { shader: SILHOUETTE, depth: 200, span: 'right', cells: 8, density: 1, mask: cut('wing', WING, 0.9) },
  { shader: SCREEN, depth: 0, span: 'opening', atmosphere: true },
];

const BEFORE_PUPPETS: readonly Layer[] = [
  { shader: GROUND, depth: 0, span: 'floor', mask: floorMask },
  { shader: GROUND, depth: 0, span: 'ceiling', mask: ceilingMask },
  { shader: FOREGROUND, depth: -650, span: 'left', cells: 8, mask: cut('foreground', CORNER, 0.3), atmosphere: true },
  { shader: FOREGROUND, depth: -650, span: 'right', cells: 8, mask: cut('foreground', CORNER, 0.3), atmosphere: true },
];

/** The set, from back to front. */
export const LAYERS: readonly SheetPlan[] = [
  ...BEHIND_PUPPETS.map((layer, index) => ({ ...layer, order: PAINT_ORDER.backdrop + index })),
  ...BEFORE_PUPPETS.map((layer, index) => ({ ...layer, order: PAINT_ORDER.ground + index })),
];
