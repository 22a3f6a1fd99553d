import type { Brush } from '../kit/brush.ts';
import { type Point, stepFrom } from '../kit/curves.ts';
import { branch } from './trees.ts';

export function kelp(brush: Brush, x: number, height: number): void {
  const phase = brush.between(0, 9);
  const stemAt = (y: number): Point => [x + Math.sin(y / 95 + phase) * 22 + Math.sin(y / 310 + phase) * 30, y];
  const blade = 50 + height * 0.06;
  for (let y = -40, side = 1; y < height; y += blade * 0.4, side = -side) {
    brush.line(5, `M${stemAt(y)}L${stemAt(y + blade * 0.4)}`);
    brush.leaf(stemAt(y), Math.PI / 2 + side * brush.between(0.35, 0.8), blade * brush.between(0.8, 1.3), blade * 0.19);
  }
}

/** Staghorn coral, with a few shining polyps. */
export function coral(brush: Brush, base: Point, size: number): void {
  brush.repeat(3, (t) => {
    const bough = { from: base, angle: 0.85 + t * 1.45, length: size * 0.36, width: size * 0.11, forks: 3 };
    branch(brush, bough, (point, forksLeft) => {
      if (forksLeft === 0 && brush.chance(0.14)) brush.lamp(...point, 3);
    });
  });
}

export function reef(brush: Brush, step: number, size: number): void {
  brush.across(step, (x) => {
    const height = size * brush.between(0.4, 1);
    if (brush.chance(0.55)) coral(brush, [x, -4], height);
    else
      brush.repeat(4, (t) =>
        brush.limb(
          [x, -10],
          [x + (t - 0.5) * height * 0.5, 0],
          [x + (t - 0.5) * height * 0.6, height * brush.between(0.3, 0.7)],
          height * 0.07,
          height * 0.13,
        ),
      );
  });
}

/** About 100 long, heading left. */
export function fish(brush: Brush): void {
  brush.shape('M-50 0Q-44 12-14 13L0 26L4 11L34 3L54 22L45 0L51-15L33-3L-8-11L0-26L-22-12Q-46-10-50 0Z');
}

export function shoal(brush: Brush, centre: Point, radius: number): void {
  brush.repeat(34, () => {
    const [x, y] = stepFrom([0, 0], brush.spread(Math.PI), radius * Math.sqrt(brush.next()));
    brush.at({ x: centre[0] + x, y: centre[1] + y * 0.3 + x * 0.2, scale: brush.between(0.2, 0.32), turn: 0.2 }, fish);
  });
}

export function jellyfish(brush: Brush): void {
  brush.inked('dim', () => {
    brush.shape('M-36 0C-40 52 40 52 36 0Q0 10-36 0');
    brush.repeat(5, (t) =>
      brush.line(2.5, `M${(t - 0.5) * 50} 4q${brush.spread(16)}-30 0-56t0 ${-brush.between(30, 70)}`),
    );
  });
  brush.glow(0, 16, 120, 0.6);
}

/** A plank boat about 900 long, holed, with its outrigger askew and its sail in rags. */
export function wreckedBalangay(brush: Brush): void {
  brush.shape(
    'M-470 290Q-420 270-410 210Q-370 130-250 122H60L84 84L60 60L110 30H190L214 76L196 122Q360 124 410 240Q420 280 462 286Q440 250 444 200Q400-10 200-20H-220Q-420 10-446 200Q-440 250-470 290Z',
  );
  brush.line(9, 'M96 20Q86 90 104 150M134 20Q126 90 142 132M172 20Q170 100 180 162');
  brush.inked('thin', () =>
    brush.line(3, 'M-400 150Q-350 88-240 86H50M-360 84Q-310 50-230 48H50M230 84Q340 92 396 160'),
  );
  brush.line(12, 'M-60 110L-24 590M30 110L-24 590');
  brush.line(8, 'M-230 470L190 610M-300 126V196M-170 126V196M-250 110Q-330 60-340-30M-420-20L-120-50');
  brush.shape('M-330 190L-290 244H-180L-140 190Z');
  brush.line(2.5, 'M-24 590Q-200 330-420 230M190 610Q260 380 410 240');
  brush.inked('thin', () =>
    brush.shape(
      'M-216 468L180 600Q200 500 176 400L150 452L128 330L92 410L60 380L30 460L-10 300L-50 372L-84 270L-120 380L-170 300Q-180 400-216 468Z',
    ),
  );
  brush.lamp(-398, 160, 8);
}
