import { alongCurve, type Brush, type Point } from '../kit/brush.ts';

export function stars(brush: Brush, step: number): void {
  brush.across(step, (x) => brush.lamp(x, 1040 - 720 * brush.next() ** 1.5, 1.2 + 2.6 * brush.next() ** 4));
}

function coil(brush: Brush, from: Point, via: Point, to: Point, width: number): void {
  brush.limb(from, via, to, width, width * 1.15);
  brush.repeat(13, (t) => {
    const [x, y] = alongCurve(from, via, to, t);
    const [aheadX, aheadY] = alongCurve(from, via, to, t + 0.02);
    brush.leaf([x, y], Math.atan2(aheadY - y, aheadX - x) - 2.1, width * 1.25, width * 0.3);
  });
}

/** The moon-eater, far off: it comes in from the right, and its jaws are open about x = 0, y = 0. */
export function skySerpent(brush: Brush): void {
  coil(brush, [1800, 60], [1560, 420], [1260, 20], 62);
  coil(brush, [1260, 20], [1000, -330], [820, 0], 72);
  coil(brush, [820, 0], [680, 270], [430, 50], 84);
  brush.shape(
    'M480 130Q400 190 330 190Q230 270 90 262L60 290L56 236L100 226L112 184L140 216L170 200L176 156L206 180Q300 110 310 10Q290-110 190-176L164-140L152-196L112-172L104-224L70-246Q260-250 380-90L470-120L440-50L520-40Z',
  );
  brush.limb([370, 160], [440, 280], [590, 300], 34, 0);
  brush.limb([410, 130], [500, 210], [600, 204], 26, 0);
  brush.lamp(330, 150, 12);
}
