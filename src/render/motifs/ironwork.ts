import type { Brush } from '../kit/brush.ts';
import { alongCurve, headingAlong, type Point } from '../kit/curves.ts';

/** Links that lie flat and edge on by turns. */
export function chain(brush: Brush, from: Point, to: Point, sag: number, link: number): void {
  const via: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - sag];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1], sag * 1.1);
  brush.repeat(Math.round(length / (link * 0.72)), (t, index) => {
    const [x, y] = alongCurve(from, via, to, t);
    brush.at({ x, y, scale: link / 40, turn: headingAlong(from, via, to, t) }, () => {
      brush.line(index % 2 ? 7 : 5.5, index % 2 ? 'M-18 0H18' : 'M-8-10H8a10 10 0 0 1 0 20H-8a10 10 0 0 1 0-20');
    });
  });
}

/** About 50 across, with its jaw at y = 0. */
export function skull(brush: Brush): void {
  brush.oval(0, 32, 25, 23);
  brush.block(0, 0, 27, 20);
  brush.inked('lit', () => brush.bothSides(() => brush.shape('M4 25L18 33Q20 19 8 20Z')));
  brush.inked('sheer', () => brush.line(2, 'M-7 0V9M0 0V9M7 0V9'));
}

/** A gibbet on a chain from the top of the stage, with its floor at `y`. */
export function hangingCage(brush: Brush, x: number, y: number, scale: number): void {
  chain(brush, [x, 1090], [x, y + 176 * scale], 0, 30 * scale);
  brush.at({ x, y, scale }, () => {
    brush.bothSides(() => {
      brush.line(5, 'M0 172Q58 160 56 90V0M0 172Q36 150 34 90V0M0 172Q12 150 11 90V0M0 104H57');
      brush.shape('M-1 8H66L60-8H44L38-34L30-8H10L-1-48Z');
    });
    brush.at({ x: 8, y: 8, scale: 0.85, turn: 0.25 }, skull);
  });
}

/** A thicket of barbed stakes along y = 0. A few have been used. */
export function stakes(brush: Brush, step: number, height: number): void {
  brush.across(step, (x) => {
    const length = height * (0.3 + 0.7 * brush.next() ** 2);
    brush.at({ x, turn: brush.spread(0.42) }, () => {
      brush.limb([0, -20], [0, length / 2], [0, length], 7 + length * 0.06, 0);
      if (length < 110) return;
      for (const side of [-1, 1])
        brush.leaf([0, length * brush.between(0.35, 0.6)], Math.PI / 2 + side * 0.7, length * 0.17, 5);
      if (brush.chance(0.3)) brush.at({ x: 0, y: length * 0.66, scale: length / 380 }, skull);
    });
  });
}

/** The horned mouth of the underworld, about 640 tall. */
export function hellGate(brush: Brush): void {
  brush.bothSides(() => {
    brush.shape('M330-40L262 90L250 300L286 350L220 372Q170 470 60 486L-1 540V330Q150 330 160 190L150-40Z');
    brush.shape('M200 380Q400 430 350 660Q330 500 130 460Z');
    brush.repeat(4, (t) => brush.leaf([22 + t * 116, 350 - t * t * 70], -Math.PI / 2 - t * 0.2, 90 + t * 50, 22));
    brush.inked('lit', () => brush.shape('M44 390L158 432Q132 366 44 390'));
    brush.glow(104, 400, 130, 0.6);
  });
}
