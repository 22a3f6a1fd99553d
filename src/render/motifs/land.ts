import type { Brush, Point } from '../kit/brush.ts';

/** Rolling land across the whole mask, rising and falling by `relief` about `height`. */
export function hills(brush: Brush, height: number, relief: number): void {
  const phase = brush.between(0, 9);
  const skyline: Point[] = [];
  brush.across(14, (x) => {
    const swell = Math.sin(x / 310 + phase) * 0.6 + Math.sin(x / 127 + phase * 3) * 0.3 + Math.sin(x / 47) * 0.1;
    skyline.push([x, height + swell * relief]);
  });
  brush.polygon([[-2000, -60], ...skyline, [2000, -60]]);
}

/** A ragged spike standing on y = 0, with one face catching the light. A negative height hangs down. */
export function fang(brush: Brush, x: number, width: number, height: number): void {
  const tip: Point = [x + brush.spread(width * 0.15), height];
  const flank = (side: number): Point[] =>
    [0.3, 0.62].map((t) => [x + side * width * 0.5 * (1 - t) ** 1.3 * brush.between(0.8, 1.2), height * t]);
  const lit = flank(x > 0 ? -1 : 1);
  const foot = (x > 0 ? -width : width) / 2;
  brush.polygon([[x + foot, 0], ...lit, tip, ...flank(x > 0 ? 1 : -1).reverse(), [x - foot, 0]]);
  if (width > 50)
    brush.inked('thin', () => brush.polygon([[x + foot, 0], ...lit, tip, [x + foot * 0.2, height * 0.35]]));
}

/** A row of fangs across the whole mask: mostly short, a few long. */
export function teeth(brush: Brush, { step, height }: { step: number; height: number }): void {
  brush.across(step, (x) => fang(brush, x, step * brush.between(1, 2), height * (0.2 + 0.8 * brush.next() ** 2.2)));
}
