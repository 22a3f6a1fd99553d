import type { SoundDetails, SoundEffect } from './contract.ts';
import { type Instrument, type Stroke, stroke } from './instruments.ts';
import { clamp, scatter } from './numbers.ts';
import { rateOf, type Theme } from './themes.ts';

type Element = NonNullable<SoundDetails['element']>;

interface Moment {
  theme: Theme;
  step: number;
  force: number;
  element: Element | null;
}

/** Nearly three octaves up. Any higher is shrill. */
const HIGHEST_STEP = 14;

const ELEMENT_LAYERS: Record<Element, Stroke[]> = {
  apoy: [stroke('tear', 0.45, 0.7), ...roll('paper', 0.25, 1.7, 4, 0.055)],
  tubig: [stroke('tear', 0.2, 1.3), stroke('bubble', 0.3, 0.7, 0.03), stroke('bubble', 0.2, 1.1, 0.11)],
  lupa: [stroke('warDrum', 0.35, 0.65, 0.04), ...roll('wood', 0.22, 0.45, 3, 0.07)],
  hangin: [stroke('gust', 0.5, 1.6), stroke('gust', 0.25, 2.3, 0.1)],
};

const CUES: Record<SoundEffect, (moment: Moment) => Stroke[]> = {
  select: () => [stroke('paper', 0.1, varied(1.1)), stroke('wood', 0.11, varied(1.15))],
  deselect: () => [stroke('paper', 0.08, varied(0.8)), stroke('wood', 0.09, varied(0.85))],
  deal: () => [stroke('paper', 0.16, varied(0.95)), stroke('wood', 0.04, varied(0.6), 0.04)],
  discard: () => [stroke('gust', 0.16, varied(2)), ...roll('paper', 0.16, varied(0.75), 3, 0.045)],
  press: () => [stroke('wood', 0.22, varied(0.8))],
  refuse: () => roll('wood', 0.3, 0.48, 2, 0.11),
  count: ({ theme, step }) => [stroke('kulintang', 0.2, rateOf(theme, step)), stroke('wood', 0.05, varied(1.3))],
  relic: ({ theme, step }) => run(theme, 'saronay', 0.16, [step / 2, step / 2 + 2].map(Math.floor), 0.05),
  hit: ({ force, element }) => [
    stroke('dabakan', 0.4 + 0.15 * force, varied(1.15 - 0.3 * force)),
    stroke('warDrum', 0.15 + 0.6 * force, varied(1.25 - 0.4 * force)),
    stroke('tear', 0.12 + 0.3 * force, varied(2.2 - force)),
    ...(element ? ELEMENT_LAYERS[element] : []),
  ],
  hurt: ({ force }) => [
    stroke('warDrum', 0.4 + 0.45 * force, varied(0.85)),
    stroke('wood', 0.3, varied(0.42)),
    stroke('tear', 0.2 + 0.3 * force, varied(1.1), 0.02),
  ],
  block: ({ theme }) => [
    stroke('wood', 0.35, 0.55),
    stroke('wood', 0.35, 0.72, 0.07),
    stroke('gandingan', 0.18, rateOf(theme, 5), 0.07),
  ],
  blocked: ({ force }) => [
    stroke('wood', 0.4 + 0.2 * force, varied(0.62)),
    stroke('babandil', 0.3, varied(0.6)),
    stroke('dabakan', 0.2, 0.8),
  ],
  dodge: () => [stroke('gust', 0.4, varied(1.8)), stroke('paper', 0.12, 1.3, 0.12)],
  heal: ({ theme }) => [stroke('gust', 0.08, 0.7), ...run(theme, 'saronay', 0.17, [0, 2, 3, 5], 0.09)],
  status: ({ theme }) => [stroke('paper', 0.12, 0.55), ...run(theme, 'gabbang', 0.24, [4, 1], 0.08)],
  coin: () => [stroke('coin', 0.16, varied(0.85)), stroke('coin', 0.18, varied(1.12), 0.07)],
  potion: () => [
    stroke('wood', 0.25, 1.4),
    ...[0.6, 0.8, 0.7, 1.05].map((rate, index) => stroke('bubble', 0.22, varied(rate), 0.08 * (index + 1))),
  ],
  gain: ({ theme }) => run(theme, 'kulintang', 0.26, [3, 5, 8], 0.08),
  windUp: () => [stroke('gust', 0.3, varied(0.75)), ...roll('dabakan', 0.12, 0.9, 4, 0.06)],
  death: ({ theme }) => [
    stroke('tear', 0.5, varied(0.7)),
    stroke('warDrum', 0.4, 0.75, 0.12),
    ...run(theme, 'gabbang', 0.2, [3, 1, -2], 0.1),
  ],
  step: () => [stroke('dabakan', 0.13, varied(0.62)), stroke('paper', 0.07, varied(0.45))],
  descend: ({ theme }) => [
    stroke('gust', 0.3, 0.35),
    ...run(theme, 'kulintang', 0.26, [7, 5, 4, 3, 2, 0], 0.16),
    toll(theme, 0.6, 1),
  ],
  bossEntrance: ({ theme }) => [
    ...roll('warDrum', 0.6, 0.9, 3, 0.26),
    toll(theme, 0.8, 0.78),
    // Neighbouring gongs, struck together, clash.
    ...run(theme, 'gandingan', 0.3, [0, 1], 0, 0.78),
  ],
  transform: ({ theme }) => [
    stroke('gust', 0.5, 0.4),
    ...roll('dabakan', 0.35, 1, 8, 0.06),
    stroke('tear', 0.55, 0.5, 0.5),
    toll(theme, 0.7, 0.5),
    ...run(theme, 'kulintang', 0.22, [3, 4, 6], 0.02, 0.5),
  ],
  secondWind: ({ theme }) => [
    ...roll('warDrum', 0.5, 0.8, 2, 0.2),
    ...run(theme, 'kulintang', 0.28, [0, 3, 5, 8, 10], 0.1, 0.5),
  ],
  fightWon: ({ theme }) => [...run(theme, 'kulintang', 0.32, [2, 3, 4, 5], 0.11), toll(theme, 0.4, 0.33)],
  victory: ({ theme }) => [
    toll(theme, 0.5, 0),
    ...run(theme, 'kulintang', 0.34, [0, 2, 3, 5, 3, 5, 7, 8], 0.16),
    ...roll('dabakan', 0.3, 1, 8, 0.08, 0.64),
    toll(theme, 0.7, 1.36),
    ...run(theme, 'saronay', 0.22, [0, 3, 5], 0.04, 1.36),
  ],
  defeat: ({ theme }) => [
    stroke('tear', 0.35, 0.45),
    ...run(theme, 'gandingan', 0.42, [5, 4, 2, 1], 0.42),
    toll(theme, 0.7, 1.8),
  ],
  achievement: ({ theme }) => [
    stroke('gandingan', 0.25, rateOf(theme, 5)),
    ...run(theme, 'saronay', 0.22, [3, 5, 3, 7, 8], 0.09),
  ],
};

/** The strokes of an effect. Pitched ones are in the theme's tuning, so they agree with the score. */
export function cueFor(effect: SoundEffect, details: SoundDetails, theme: Theme): Stroke[] {
  const { step = 0, force = 0.5, element = null } = details;
  return CUES[effect]({ theme, step: clamp(Math.round(step), 0, HIGHEST_STEP), force: clamp(force, 0, 1), element });
}

/** A sound heard hundreds of times tires less if it is never quite the same. */
function varied(rate: number): number {
  return rate * (1 + scatter(0.06));
}

/** Gongs of the theme's scale, `gap` seconds apart. */
function run(theme: Theme, instrument: Instrument, level: number, gongs: number[], gap: number, delay = 0): Stroke[] {
  return gongs.map((gong, index) => stroke(instrument, level, rateOf(theme, gong), delay + index * gap));
}

/** Repeated blows that swell to `level`. */
function roll(instrument: Instrument, level: number, rate: number, blows: number, gap: number, delay = 0): Stroke[] {
  return Array.from({ length: blows }, (_, index) =>
    stroke(instrument, (level * (blows + index + 1)) / (2 * blows), rate, delay + index * gap),
  );
}

function toll(theme: Theme, level: number, delay: number): Stroke {
  return stroke('agung', level, rateOf(theme, 0), delay);
}
