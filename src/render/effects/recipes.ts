import type { CueElement } from '../contract.ts';
import type { Gesture } from '../puppets/gestures.ts';
import type { Sprite } from './sprites.ts';

/** A handful of particles. Lengths are in heights of the figure, and +x is the way that it faces. */
export interface Emitter {
  sprite: Sprite;
  colour: string;
  count: number;
  seconds: number;
  /** At birth and at death. */
  size: readonly [number, number];
  /** Where the middle of it is, from the figure's middle. */
  offset?: readonly [x: number, y: number];
  /** How widely particles are strewn at birth. */
  scatter?: number;
  /** Which way they fly, in radians, and how far either side of that. */
  aim?: readonly [heading: number, spread: number];
  /** Negative draws them inward. */
  distance?: number;
  fall?: number;
  /** Radians turned about the middle, and about themselves. */
  swirl?: number;
  spin?: number;
  /** The share of `seconds` over which they are born. */
  stagger?: number;
  delay?: number;
}

const BACK = Math.PI - 0.35;
const UP = Math.PI / 2;
const ALL_ROUND = [0, Math.PI] as const;

function flash(sprite: Sprite, colour: string, seconds: number, size: Emitter['size']): Emitter {
  return { sprite, colour, count: 1, seconds, size };
}

function spray(sprite: Sprite, colour: string, size: number, more: Partial<Emitter>): Emitter {
  return { sprite, colour, count: 44, seconds: 0.75, size: [size * 1.3, size * 0.45], scatter: 0.08, ...more };
}

function hit(colour: string, debris: Emitter): readonly Emitter[] {
  return [
    debris,
    { ...flash('slash', colour, 0.24, [1, 1.35]), spin: -0.7 },
    flash('impact', colour, 0.18, [0.9, 1.6]),
  ];
}

export const HIT_EFFECTS: Record<CueElement | 'plain', readonly Emitter[]> = {
  plain: hit('#ffd98a', spray('spark', '#ffcf70', 0.26, { aim: [BACK, 1.3], distance: 1, fall: 0.3, seconds: 0.5 })),
  apoy: hit('#ff5a1f', spray('flame', '#ff4d12', 0.3, { aim: [BACK - 0.6, 2.2], distance: 1.05, fall: -0.5 })),
  tubig: hit('#3aa8ff', spray('drop', '#1f8fff', 0.19, { aim: [BACK - 0.7, 1.6], distance: 1.35, fall: 1 })),
  lupa: hit('#8fd14f', spray('shard', '#7fb236', 0.15, { aim: [BACK - 0.6, 1.2], distance: 1.1, fall: 1.2, spin: 9 })),
  hangin: hit('#b98cff', spray('gust', '#a878ff', 0.36, { aim: ALL_ROUND, distance: 1, swirl: 4, spin: 2 })),
};

const rising = { aim: [UP, 0.35], scatter: 0.36, stagger: 0.55 } as const;

export const GESTURE_EFFECTS: Partial<Record<Gesture, readonly Emitter[]>> = {
  cast: [
    spray('star', '#ffd76a', 0.16, { aim: ALL_ROUND, distance: 0.7, swirl: 2, stagger: 0.3, count: 26, delay: 0.15 }),
    { ...flash('ward', '#ffc24a', 0.65, [0.5, 1.25]), spin: 1.6 },
  ],
  windUp: [spray('spark', '#ff4530', 0.24, { aim: ALL_ROUND, distance: -0.85, stagger: 0.5, count: 32 })],
  guard: [
    { ...flash('ward', '#5db8ff', 0.8, [0.85, 1.12]), offset: [0.08, 0], spin: 0.5 },
    flash('ring', '#a8dcff', 0.4, [0.7, 1.5]),
  ],
  heal: [
    spray('star', '#6dff9a', 0.17, { ...rising, distance: 0.45, seconds: 1.1, count: 22 }),
    spray('leaf', '#4fd66e', 0.1, { ...rising, distance: 0.5, seconds: 1.1, count: 14, spin: 4 }),
  ],
  dodge: [spray('spark', '#fff4dc', 0.5, { aim: [0, 0], scatter: 0.32, distance: 0.4, seconds: 0.35, count: 9 })],
  die: [
    spray('shard', '#1c1012', 0.06, { ...rising, distance: 0.6, fall: -0.2, seconds: 1.6, spin: 7, delay: 0.2 }),
    spray('mote', '#ff6a1a', 0.15, { ...rising, distance: 0.7, fall: -0.3, seconds: 1.6, count: 64, delay: 0.15 }),
  ],
  transform: [
    spray('spark', '#ff3a20', 0.22, { aim: ALL_ROUND, distance: -0.9, stagger: 0.4, seconds: 0.55 }),
    spray('flame', '#ff3a14', 0.22, { aim: ALL_ROUND, distance: 1.1, fall: -0.3, seconds: 1, count: 64, delay: 0.5 }),
    { ...flash('ring', '#ff4a2a', 0.6, [0.4, 3.2]), delay: 0.5 },
  ],
};
