import type { Texture } from 'three';
import { Brush, type Painter } from '../kit/brush.ts';
import { textureOf } from '../kit/canvas.ts';
import { stepFrom } from '../kit/curves.ts';

/** The atlas has this many cells each way. */
export const GRID = 4;
const CELL = 256;

function circle(radius: number): string {
  return `M${radius} 0A${radius} ${radius} 0 1 0 ${-radius} 0A${radius} ${radius} 0 1 0 ${radius} 0`;
}

function rays(brush: Brush, count: number, paint: (angle: number, index: number) => void): void {
  brush.repeat(count, (_, index) => paint((index / count) * Math.PI * 2, index));
}

/** A pointed shape with a white-hot middle. */
function blazing(outline: string): Painter {
  return (brush) => {
    brush.shape(outline);
    brush.inked('lit', () => brush.at({ x: 6, scale: 0.55 }, () => brush.shape(outline)));
    brush.glow(0, 0, 115, 0.45);
  };
}

/** Each is cut within ±120. Those that fly point along +x. */
const SPRITES = {
  mote: (brush) => {
    brush.inked('lit', () => brush.oval(0, 0, 17));
    brush.glow(0, 0, 120, 0.9);
  },
  flake: (brush) => {
    brush.oval(0, 0, 36);
    brush.glow(0, 0, 100, 0.6);
  },
  spark: blazing('M112 0Q60 15-112 0Q60-15 112 0'),
  flame: blazing('M92 0C92 62 10 62-40 30Q-14 30-4 20Q-60 22-112-8Q-60 0-30-20L-56-34C20-64 92-56 92 0'),
  drop: blazing('M84 0C84 50 20 44-104 0C20-44 84-50 84 0'),
  star: blazing('M112 0Q10 10 0 112Q-10 10-112 0Q-10-10 0-112Q10-10 112 0'),
  shard: (brush) => brush.shape('M90 10L20 70L-70 44L-88-30L-4-66Z'),
  leaf: (brush) => brush.leaf([-100, 0], 0, 200, 76),
  gust: (brush) =>
    brush.inked('dim', () => brush.shape('M-112-30Q20-70 80-10C110 30 60 70 34 40C64 50 84 22 62-4Q10-50-112-30')),
  bubble: (brush) => {
    brush.line(9, circle(84));
    brush.inked('lit', () => brush.line(13, 'M-54 16Q-46 48-14 56'));
  },
  bat: (brush) =>
    brush.bothSides(() => brush.shape('M-1 16L11 34L15 10Q40 18 56 48Q96 36 116-8Q92 8 78-14Q58 2 44-22Q22-8-1-42Z')),
  lantern: (brush) => {
    brush.inked('dim', () => brush.shape('M-18-36L-30 22Q0 54 30 22L18-36Z'));
    brush.glow(0, -14, 104, 1);
  },
  ring: (brush) => {
    brush.line(7, circle(108));
    brush.inked('lit', () => brush.line(3, circle(108)));
  },
  slash: (brush) => {
    brush.shape('M-74 106C70 90 110-20 40-112C62-20 36 60-74 106');
    brush.inked('lit', () => brush.shape('M-74 106C66 86 104-20 40-112C80-20 50 70-74 106'));
  },
  impact: (brush) => {
    brush.inked('lit', () =>
      rays(brush, 17, (angle) => brush.limb([0, 0], [0, 0], stepFrom([0, 0], angle, brush.between(35, 118)), 7, 0)),
    );
    brush.glow(0, 0, 120, 1);
  },
  /** A warding circle, bordered with the teeth of a woven pattern. */
  ward: (brush) => {
    brush.line(4, circle(112));
    brush.line(1.5, circle(82));
    brush.inked('lit', () => {
      brush.line(2, circle(104));
      rays(brush, 24, (angle, index) => brush.leaf(stepFrom([0, 0], angle, 85), angle, index % 2 ? 10 : 17, 6));
    });
    brush.glow(0, 0, 120, 0.4);
  },
} satisfies Record<string, Painter>;

export type Sprite = keyof typeof SPRITES;

export function spriteIndex(sprite: Sprite): number {
  return Object.keys(SPRITES).indexOf(sprite);
}

export function createSpriteAtlas(): Texture {
  const brush = new Brush({ left: 0, bottom: 0, right: GRID * CELL, top: GRID * CELL }, 1, 0);
  Object.values(SPRITES).forEach((paint, index) => {
    brush.at({ x: ((index % GRID) + 0.5) * CELL, y: (Math.floor(index / GRID) + 0.5) * CELL }, paint);
  });
  return textureOf(brush.surface);
}
