import type { Brush } from '../kit/brush.ts';
import { alongCurve, type Point, stepFrom } from '../kit/curves.ts';
import { frond } from './undergrowth.ts';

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

export function deadTree(brush: Brush, x: number, y: number, height: number): void {
  const angle = Math.PI / 2 + brush.spread(0.25);
  branch(brush, { from: [x, y], angle, length: height * 0.36, width: height * 0.07, forks: 4 });
}

/** A coconut palm that leans by `lean` of its height. */
export function palm(brush: Brush, x: number, height: number, lean: number): void {
  const crown: Point = [x + lean * height, height];
  const size = 90 + height * 0.2;
  brush.limb([x, -20], [x + lean * height * 0.1, height * 0.55], crown, size * 0.13, size * 0.06);
  brush.repeat(10, (t) =>
    frond(brush, crown, -0.45 + t * 4.04 + brush.spread(0.1), size * brush.between(0.85, 1.1), 0.13),
  );
  for (const side of [-1, 1]) brush.oval(crown[0] + side * size * 0.05, height - size * 0.08, size * 0.05);
}

/** A Benguet pine, in ragged tiers. */
export function pine(brush: Brush, x: number, y: number, height: number): void {
  brush.limb([x, y - 10], [x, y], [x, y + height], height * 0.04, 0);
  brush.repeat(26, (t, index) => {
    const side = index % 2 ? 1 : -1;
    const reach = height * (0.3 - t * 0.25) * brush.between(0.75, 1.1);
    brush.leaf([x, y + height * (0.26 + t * 0.7)], -Math.PI / 2 + side * brush.between(0.9, 1.2), reach, reach * 0.26);
  });
}

/** Great strands that twist about each other, and put out rootlets. */
export function giantRoot(brush: Brush, from: Point, via: Point, to: Point, width: number): void {
  brush.repeat(4, () => {
    const stray = ([x, y]: Point, reach: number): Point => [x + brush.spread(reach), y + brush.spread(reach * 0.5)];
    const course = [stray(from, width * 0.5), stray(via, width * 1.1), stray(to, width * 0.7)] as const;
    brush.limb(...course, width * 0.62, width * 0.06);
    brush.inked('thin', () => brush.limb(...course, width * 0.05, 0));
    const sprout = alongCurve(...course, brush.between(0.3, 0.8));
    branch(brush, {
      from: sprout,
      angle: -Math.PI / 2 + brush.spread(1),
      length: width * 0.9,
      width: width * 0.12,
      forks: 2,
    });
  });
}
