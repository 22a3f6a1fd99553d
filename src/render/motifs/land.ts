import type { Brush } from '../kit/brush.ts';
import { alongCurve, type Point } from '../kit/curves.ts';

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

/** Teeth that hang from the top of the stage: icicles or stalactites. */
export function hangingTeeth(brush: Brush, step: number, length: number): void {
  brush.block(0, 985, 4000, 120);
  brush.at({ x: 0, y: 990 }, () => teeth(brush, { step, height: -length }));
}

/** Fills an outline whose edges have been chipped by up to `roughness`. */
export function rock(brush: Brush, corners: readonly Point[], roughness: number): void {
  const outline = corners.flatMap(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    const chips = Math.ceil(Math.hypot(nextX - x, nextY - y) / (roughness * 3.4));
    return Array.from(
      { length: chips },
      (_, chip): Point => [
        x + ((nextX - x) * chip) / chips + brush.spread(roughness),
        y + ((nextY - y) * chip) / chips + brush.spread(roughness),
      ],
    );
  });
  brush.polygon(outline);
}

export function boulders(brush: Brush, step: number, size: number): void {
  brush.across(step, (x) => {
    const radius = size * (0.25 + 0.75 * brush.next() ** 2.5);
    const corners: Point[] = [
      [x - radius * 1.4, -8],
      [x - radius * 0.7, radius * 0.7],
      [x + radius * 0.4, radius],
      [x + radius * 1.3, -8],
    ];
    rock(brush, corners, radius * 0.14);
  });
}

/** A limestone tower, streaked by rain. */
export function karst(brush: Brush, x: number, width: number, height: number): void {
  const profile: Point[] = [
    [-0.8, -0.1],
    [-0.46, 0.3],
    [-0.44, 0.78],
    [-0.22, 0.98],
    [0.14, 1],
    [0.4, 0.84],
    [0.46, 0.34],
    [0.8, -0.1],
  ];
  rock(
    brush,
    profile.map(([across, up]) => [x + across * width, up * height]),
    8,
  );
  streaks(brush, x - width * 0.3, x + width * 0.3, height * 0.88);
}

/** Pale runs down a rock face. */
export function streaks(brush: Brush, left: number, right: number, top: number): void {
  brush.inked('thin', () =>
    brush.repeat(Math.ceil((right - left) / 11), () => {
      brush.leaf(
        [brush.between(left, right), top * brush.between(0.4, 1)],
        -Math.PI / 2,
        top * brush.between(0.1, 0.36),
        7,
      );
    }),
  );
}

/** Billows that swell as they drift from one point to another. */
export function smoke(brush: Brush, from: Point, via: Point, to: Point, radius: number): void {
  brush.repeat(70, (t) => {
    const [x, y] = alongCurve(from, via, to, t);
    const swell = radius * (0.22 + t);
    brush.oval(x + brush.spread(swell * 0.8), y + brush.spread(swell * 0.5), swell * brush.between(0.3, 0.62));
  });
}

/** A long, flat bank of cloud. */
export function cloud(brush: Brush, x: number, y: number, width: number): void {
  brush.repeat(9, (t) => {
    const height = Math.sin(0.25 + t * 2.6) * width * 0.06;
    brush.oval(x + (t - 0.5) * width * 0.8, y + height * brush.next(), width * brush.between(0.1, 0.22), height * 0.6);
  });
}

/** A glowing stream that wanders downhill and forks. */
export function lava(brush: Brush, from: Point, slope: number, drop: number, width: number): void {
  const fall = Math.min(drop, brush.between(45, 90));
  const to: Point = [from[0] + slope * fall + brush.spread(13), from[1] - fall];
  const via: Point = [(from[0] + to[0]) / 2 + brush.spread(13), from[1] - fall / 2];
  brush.inked('lit', () => brush.limb(from, via, to, width, width * 0.84));
  brush.glow(...via, 90, width * 0.022);
  if (fall === drop) return;
  lava(brush, to, slope * 1.25, drop - fall, width * 0.84);
  if (brush.chance(0.25)) lava(brush, to, slope + brush.spread(0.6), (drop - fall) * 0.6, width * 0.5);
}

/** A mountain cut into rice terraces, each with snow on its lip. */
export function terraces(brush: Brush, x: number, width: number, height: number, steps: number): void {
  const rise = height / steps;
  brush.repeat(steps, (t) => {
    const reach = width * (0.07 + 0.43 * t ** 1.15) + brush.spread(12);
    const middle = x + Math.sin(t * 5 + x) * width * 0.035;
    const top = height * (1 - t) + rise * t;
    const lip = `M${middle - reach} ${top}C${middle - reach * 0.5} ${top - rise * 1.3} ${middle} ${top + rise * 0.3} ${middle + reach * 0.4} ${top - rise * 0.5}T${middle + reach} ${top}`;
    brush.polygon([
      [middle - reach, top],
      [middle + reach, top],
      [middle + reach + 8, -60],
      [middle - reach - 8, -60],
    ]);
    brush.inked('sheer', () => {
      brush.shape(lip);
      brush.line(rise * 0.16, lip);
    });
  });
}

/** A clod of land adrift, about 400 wide, with its top at y = 0. */
export function floatingIsland(brush: Brush): void {
  rock(
    brush,
    [
      [-200, 0],
      [-60, 14],
      [190, 4],
      [150, -50],
      [0, -110],
      [-160, -46],
    ],
    6,
  );
  brush.at({ x: 0, y: -20 }, () =>
    brush.repeat(9, (t) =>
      fang(brush, (t - 0.5) * 290, 85, -(50 + 230 * Math.sin(t * Math.PI) ** 3 * brush.between(0.6, 1))),
    ),
  );
  brush.repeat(4, () => {
    const [x, y, size] = [brush.spread(190), -brush.between(170, 330), brush.between(7, 19)];
    rock(
      brush,
      [
        [x - size, y],
        [x + size, y + 4],
        [x, y - size * 1.9],
      ],
      3,
    );
  });
}
