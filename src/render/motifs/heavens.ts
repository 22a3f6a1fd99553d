import type { Brush } from '../kit/brush.ts';
import { alongCurve, headingAlong, type Point } from '../kit/curves.ts';

export function stars(brush: Brush, step: number): void {
  brush.across(step, (x) => brush.lamp(x, 1040 - 720 * brush.next() ** 1.5, 1.2 + 2.6 * brush.next() ** 4));
}

function coil(brush: Brush, from: Point, via: Point, to: Point, width: number): void {
  brush.limb(from, via, to, width, width * 1.15);
  brush.repeat(13, (t) => {
    brush.leaf(alongCurve(from, via, to, t), headingAlong(from, via, to, t) - 2.1, width * 1.25, width * 0.3);
  });
}

/** Hinged at x = 0 and pointing left, with its teeth down. */
function jaw(brush: Brush, brow: number): void {
  brush.shape(
    `M60-30Q40 ${brow + 30}-110 ${brow + 24}Q-200 ${brow - 10}-320 ${brow * 0.6}Q-370 ${brow + 20}-396 10L-380-8Q-200 0-60-50Z`,
  );
  brush.repeat(8, (t) => brush.leaf([-130 - t * 240, 4], -Math.PI / 2 + 0.2, t === 1 ? 84 : 56 - t * 14, 17));
}

/** The moon-eater, far off: it comes in from the right, and its jaws are open about x = 0, y = 0. */
export function skySerpent(brush: Brush): void {
  coil(brush, [1800, 60], [1560, 420], [1260, 20], 62);
  coil(brush, [1260, 20], [1000, -330], [820, 0], 72);
  coil(brush, [820, 0], [700, 250], [520, 50], 84);
  brush.at({ x: 480, y: 20 }, () => {
    brush.repeat(9, (t) => brush.leaf([-10, 0], -1.25 + t * 2.3, brush.between(130, 190), 26));
    brush.at({ x: 0, turn: -0.5 }, () => {
      jaw(brush, 70);
      brush.limb([-60, 60], [0, 150], [130, 160], 34, 0);
      brush.limb([-360, 60], [-400, 170], [-250, 190], 9, 0);
      brush.inked('lit', () => brush.shape('M-150 44L-86 70Q-96 30-150 44'));
      brush.glow(-112, 50, 90, 0.7);
    });
    brush.at({ x: 0, turn: 0.5 + Math.PI, mirror: true, scale: 0.92 }, () => jaw(brush, 30));
  });
}
