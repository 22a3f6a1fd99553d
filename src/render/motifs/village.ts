import type { Brush } from '../kit/brush.ts';
import { alongCurve, type Point } from '../kit/curves.ts';

/** A round-headed opening, standing on the middle of its sill. */
export function arch(brush: Brush, x: number, y: number, width: number, height: number): void {
  brush.block(x, y, width, height - width / 2);
  brush.oval(x, y + height - width / 2, width / 2);
}

/** A bahay kubo on stilts, about 330 tall, with a lamp in the window. */
export function nipaHut(brush: Brush): void {
  brush.line(9, 'M-84-40V90M-28-40V90M30-40V90M84-40V90');
  brush.line(4, 'M-84 10L-28 76M84 10L30 76M104 84L150-10M124 84L170-10M112 66H132M123 44H143M134 22H154');
  brush.block(10, 78, 236, 10);
  brush.block(0, 80, 184, 110);
  brush.shape('M-146 168Q-76 226-40 312H40Q76 226 146 168Z');
  brush.line(5, 'M-46 300L-24 336M-30 300L-54 336M46 300L24 336M30 300L54 336');
  brush.repeat(30, (t) => brush.leaf([(t - 0.5) * 280, 176], -Math.PI / 2 + (t - 0.5), brush.between(18, 30), 7));
  brush.inked('thin', () => brush.line(3, 'M-100 204H100M-74 240H74M-54 276H54'));
  brush.inked('lit', () => brush.block(-22, 106, 62, 42));
  brush.line(4, 'M-22 104V150M-54 127H10');
  brush.glow(-22, 126, 120, 0.5);
}

/** A baroque church with its bell tower at x = 0, about 680 tall. */
export function church(brush: Brush): void {
  brush.shape('M40-40V200H80Q100 262 150 270L200 326L250 270Q300 262 320 200H350L390-40Z');
  brush.repeat(4, (t, storey) => {
    const width = 150 - t * 62;
    brush.block(0, storey * 128 - 20, width, 130);
    brush.block(0, storey * 128 + 104, width + 22, 11);
    brush.inked(storey < 2 ? 'dim' : 'cut', () => arch(brush, 0, storey * 128 + 12, width * 0.42, 76));
  });
  brush.shape('M-15 412Q-9 420-9 440Q0 456 9 440Q9 420 15 412Z');
  brush.shape('M-44 496Q-46 560-8 578V600H8V578Q46 560 44 496Z');
  brush.line(7, 'M0 590V676M-22 648H22M200 320V376M186 356H214M0 446V476');
  brush.inked('dim', () => arch(brush, 200, 0, 66, 130));
  brush.lamp(200, 214, 17);
}

export function bambooFence(brush: Brush, from: number, to: number): void {
  brush.line(4, `M${from - 10} 38L${to + 10} 44M${from - 10} 70L${to + 10} 66`);
  for (let x = from; x < to; x += 17) brush.line(6, `M${x} -10l${brush.spread(7)} ${brush.between(92, 122)}`);
}

/** A slack line, with something hung every `spacing` along it. */
export function festoon(brush: Brush, from: Point, to: Point, spacing: number, hang: (point: Point) => void): void {
  const span = Math.abs(to[0] - from[0]);
  const via: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2 - span * 0.26];
  brush.limb(from, via, to, 3, 3);
  brush.repeat(Math.round(span / spacing), (t) => hang(alongCurve(from, via, to, 0.04 + t * 0.92)));
}

/** A coffin that hangs upright on a rope from the top of the stage, with its foot at `y`. */
export function slungCoffin(brush: Brush, x: number, y: number, scale: number): void {
  brush.line(4 * scale, `M${x} 1100V${y + 170 * scale}`);
  brush.at({ x, y: y + 170 * scale, scale, turn: brush.spread(0.14) }, () => {
    brush.shape('M-21 0H21L41-48L22-170H-22L-41-48Z');
    brush.line(5, 'M-33-122L32-114M-31-134L30-128');
    brush.inked('thin', () => brush.line(2.5, 'M-16-8H16L33-48L16-162H-16L-33-48Z'));
    brush.inked('lit', () => brush.line(5, 'M0-28V-92M-16-48H16'));
    brush.glow(0, -54, 80, 0.35);
  });
}

/** A coffin lashed to stakes that are driven into a cliff whose face is at x = 0. */
export function perchedCoffin(brush: Brush): void {
  brush.line(7, 'M-80-3H196M-70-90L120-4');
  brush.shape('M6 0H176V34L132 50L6 32Z');
  brush.inked('sheer', () => brush.line(2.5, 'M6 22L132 37L176 24'));
  brush.line(5, 'M44-8V40M112-8V50M44-8q8-20 0-44');
}
