import type { Brush } from '../kit/brush.ts';
import type { Point } from '../kit/curves.ts';
import { arch } from './village.ts';

/** A tower of narrowing storeys under upswept eaves, with lit windows. */
export function spire(brush: Brush, x: number, width: number, height: number): void {
  const storeys = Math.round(brush.between(3, 5));
  const storey = (height * 0.7) / storeys;
  brush.at({ x }, () => {
    brush.block(0, -50, width, 52);
    brush.repeat(storeys, (t, index) => {
      const half = width * (0.5 - t * 0.25);
      const top = (index + 1) * storey;
      const eave = width * 0.24;
      brush.block(0, top - storey - 1, half * 2, storey + 2);
      brush.bothSides(() =>
        brush.shape(
          `M-1 ${top - eave * 0.3}H${half}q${eave} 0 ${eave * 1.3} ${eave}Q${half} ${top} -1 ${top + eave * 1.6}Z`,
        ),
      );
      for (const side of half > 30 ? [-0.5, 0, 0.5] : [0]) {
        brush.inked(brush.chance(0.45) ? 'lit' : 'thin', () =>
          arch(brush, side * half, top - storey * 0.56, 4 + width * 0.06, storey * 0.26),
        );
      }
    });
    const shoulder = height * 0.7;
    brush.bothSides(() =>
      brush.shape(`M-1 ${shoulder}H${width * 0.16}C${width * 0.5} ${height * 0.79} 3 ${height * 0.79} 0 ${height}Z`),
    );
    brush.lamp(0, height, 2 + width * 0.025);
  });
}

/** A bridge on tall arches, across the whole mask. Paint it first: its arches cut through whatever is behind. */
export function viaduct(brush: Brush, height: number, span: number): void {
  brush.block(0, -50, 4000, height + 50);
  for (let x = -1800; x <= 1800; x += span) {
    brush.inked('cut', () => arch(brush, x, 30, span * 0.76, height - 54));
    brush.leaf([x + span / 2, height - 10], Math.PI / 2, 56, 9);
  }
}

export function paperLantern(brush: Brush, [x, y]: Point): void {
  const drop = brush.between(34, 70);
  brush.line(2.5, `M${x} ${y}v${-drop - 52}`);
  brush.lamp(x, y - drop, 16);
  for (const cap of [16, -22]) brush.block(x, y - drop + cap, 18, 6);
}

/** A fluted column with a gilded band, broken off unless it reaches the top of the stage. */
export function pillar(brush: Brush, x: number, width: number, height: number): void {
  const half = width / 2;
  brush.at({ x }, () => {
    brush.polygon([
      [-half, 0],
      [-half, height - width * 0.4],
      [-half * 0.3, height],
      [half * 0.2, height - width * 0.5],
      [half, height - width * 0.25],
      [half, 0],
    ]);
    brush.inked('thin', () =>
      brush.repeat(4, (t) => brush.block((t - 0.5) * width * 0.66, 0, width * 0.07, height - width * 0.7)),
    );
    brush.repeat(3, (t) => brush.block(0, -50, width * (1.7 - t * 0.5), 90 + t * width * 0.5));
    for (let y = 430; y < height - width; y += 380) {
      brush.block(0, y, width * 1.22, width * 0.36);
      brush.inked('lit', () =>
        brush.repeat(4, (t) =>
          brush.leaf([(t - 0.5) * width * 0.84, y + width * 0.05], Math.PI / 2, width * 0.26, width * 0.13),
        ),
      );
    }
  });
}

/** An empty seat with a crest of rays, at the head of a stair. About 760 tall. */
export function throne(brush: Brush): void {
  brush.repeat(10, (t) => brush.block(0, -40, 900 - t * 640, 70 + t * 240));
  brush.inked('thin', () => brush.repeat(10, (t) => brush.block(0, 22 + t * 240, 380 - t * 230, 5)));
  brush.repeat(13, (t, index) => brush.leaf([0, 500], 0.1 + t * 2.94, index % 2 ? 175 : 250, 15));
  brush.bothSides(() => {
    brush.shape('M-1 268H104L92 300V366Q126 372 122 408Q104 386 66 392L58 470Q92 540 60 590Q44 566 30 580L-1 640Z');
    brush.line(7, 'M215 170V290');
    brush.shape('M187 306Q215 268 243 306Z');
    brush.lamp(215, 322, 12);
  });
  brush.inked('thin', () => arch(brush, 0, 350, 76, 150));
  brush.lamp(0, 540, 13);
}
