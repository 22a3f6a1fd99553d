import { alongCurve, type Brush, type Point, stepFrom } from '../kit/brush.ts';

interface Bough {
  from: Point;
  angle: number;
  length: number;
  width: number;
  forks: number;
}

/** Grows a forking branch, and offers a point on each piece for whatever hangs or sprouts there. */
export function branch(brush: Brush, bough: Bough, adorn?: (point: Point, forksLeft: number) => void): void {
  const { from, angle, length, width, forks } = bough;
  const via = stepFrom(from, angle + brush.spread(0.5), length / 2);
  const to = stepFrom(from, angle, length);
  brush.limb(from, via, to, width, width * (forks ? 0.66 : 0.2));
  adorn?.(alongCurve(from, via, to, forks ? brush.next() : 1), forks);
  if (forks === 0) return;
  for (const side of [-1, 1]) {
    const turn = side * brush.between(0.2, 0.62);
    const shorter = length * brush.between(0.6, 0.82);
    branch(brush, { from: to, angle: angle + turn, length: shorter, width: width * 0.62, forks: forks - 1 }, adorn);
  }
}

export function foliage(brush: Brush, [x, y]: Point, radius: number): void {
  brush.oval(x, y + radius * 0.1, radius * 0.55, radius * 0.24);
  brush.repeat(26, () => {
    const angle = brush.spread(Math.PI);
    const reach = radius * brush.between(0.3, 0.9);
    const stalk: Point = [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach * 0.48];
    brush.leaf(stalk, angle + brush.spread(0.8), brush.between(24, 38), 11);
  });
}

/** A root or creeper that hangs straight down, give or take. */
export function vine(brush: Brush, [x, y]: Point, length: number, leafy: boolean): void {
  const via: Point = [x + brush.spread(16), y - length / 2];
  const tip: Point = [x + brush.spread(10), y - length];
  brush.limb([x, y], via, tip, brush.between(3, 7), 1.5);
  if (!leafy) return;
  brush.repeat(Math.floor(length / 24), (t, index) => {
    brush.leaf(alongCurve([x, y], via, tip, t), -Math.PI / 2 + (index % 2 ? 0.9 : -0.9), 26, 9);
  });
}

/** A balete, about 1000 tall: a trunk of strangling roots, a wide crown, and more roots hanging from that. */
export function banyan(brush: Brush): void {
  brush.repeat(9, (t) => {
    const side = t * 2 - 1;
    const waist: Point = [side * 42 + brush.spread(16), brush.between(230, 300)];
    const shoulder: Point = [brush.spread(48), 500];
    brush.limb([side * 190 + brush.spread(20), -30], [side * 50, 50], waist, 22, 24);
    brush.limb(waist, [waist[0] + brush.spread(26), 390], shoulder, 24, 30);
  });
  brush.inked('thin', () =>
    brush.repeat(4, (t) => brush.limb([t * 70 - 35, 150], [brush.spread(40), 330], [brush.spread(36), 500], 0, 4)),
  );
  brush.repeat(4, (t) => {
    const bough = { from: [30 - t * 60, 480], angle: 0.55 + t * 2.04, length: 215, width: 52, forks: 3 } as const;
    branch(brush, bough, (point, forksLeft) => {
      if (forksLeft === 0) foliage(brush, point, 92);
      if (brush.chance(0.6)) vine(brush, point, brush.between(70, point[1] * 0.62), brush.chance(0.16));
    });
  });
}
