import type { Brush } from '../kit/brush.ts';
import { alongCurve, headingAlong, type Point, stepFrom } from '../kit/curves.ts';

/** Tufts of grass along y = 0. */
export function grass(brush: Brush, height: number, step: number): void {
  brush.across(step, (x) => {
    const tuft = height * (0.3 + 0.7 * brush.next() ** 3);
    brush.repeat(5, (t) => {
      const lean = (t - 0.5) * tuft * 0.9 + brush.spread(5);
      const root = x + (t - 0.5) * 12;
      brush.limb([root, -6], [root, tuft * 0.6], [root + lean, tuft * brush.between(0.55, 1)], 5, 0);
    });
  });
}

/** A feathered leaf that sets out at `angle` and droops under its own weight. */
export function frond(brush: Brush, base: Point, angle: number, length: number, leafletWidth: number): void {
  const via = stepFrom(base, angle, length * 0.62);
  const [tipX, tipY] = stepFrom(base, angle, length);
  const tip: Point = [tipX + Math.cos(angle) * length * 0.12, tipY - length * 0.38 * Math.abs(Math.cos(angle))];
  brush.limb(base, via, tip, length * 0.022, 1);
  brush.repeat(17, (fraction) => {
    const t = 0.14 + fraction * 0.86;
    const point = alongCurve(base, via, tip, t);
    const heading = headingAlong(base, via, tip, t);
    const reach = length * 0.24 * Math.sin(0.6 + fraction * 2.25);
    for (const side of [-1, 1]) brush.leaf(point, heading + side * (1.15 - t * 0.5), reach, reach * leafletWidth);
  });
}

export function fern(brush: Brush, base: Point, size: number): void {
  brush.repeat(6, (t) => frond(brush, base, 0.45 + t * 2.2 + brush.spread(0.12), size * brush.between(0.75, 1), 0.2));
}
