import { type Instrument, type Stroke, stroke } from './instruments.ts';
import { improvise } from './melody.ts';
import type { Arrangement } from './moods.ts';
import { chance, pick, scatter } from './numbers.ts';
import { rateOf, type Theme } from './themes.ts';

export interface Pulse {
  strokes: Stroke[];
  seconds: number;
  /** Whether a half bar ends here, so that other music may take over in time. */
  isBoundary: boolean;
}

/** In pulses. */
const BAR = 8;
const HALF_BAR = BAR / 2;
/** The gongs on the key note and on its fifth, in every scale. They agree with whatever the melody does. */
const ROOT = 0;
const FIFTH = 3;
const MARK_LEVELS: Record<string, number> = { X: 1, x: 0.6, '.': 0 };

/** The whole ensemble, pulse by pulse, for ever. */
export function* compose(theme: Theme, arrangement: Arrangement): Generator<Pulse, never> {
  const melody = improvise(theme.cells, arrangement.rest);
  const seconds = theme.pulse / arrangement.pace;
  for (let count = 0; ;) {
    const bar = melody.next().value;
    const isResting = bar.every((gong) => gong === null);
    for (const gong of bar) {
      const strokes = accompany(theme, arrangement, count, seconds);
      if (!isResting) strokes.push(...playMelody(theme, arrangement, count, gong));
      const swing = (count % 2) * theme.swing * seconds;
      count++;
      yield { strokes: strokes.map((each) => loosen(each, swing)), seconds, isBoundary: count % HALF_BAR === 0 };
    }
  }
}

function playMelody(theme: Theme, arrangement: Arrangement, count: number, gong: number | null): Stroke[] {
  const lead = arrangement.lead ?? theme.lead;
  if (gong === null) {
    // The left hand fills the right hand's gaps from the low gongs, so that two lines interlock.
    return chance(arrangement.interlock) ? [stroke(lead, 0.22, rateOf(theme, pick([ROOT, ROOT, FIFTH])))] : [];
  }
  const isStrong = count % HALF_BAR === 0;
  const rate = rateOf(theme, gong);
  const strokes = [stroke(lead, isStrong ? 0.55 : 0.42, rate)];
  if (isStrong && chance(0.6)) strokes.push(stroke(theme.shadow, 0.17, rate, 0.012));
  return strokes;
}

function accompany(theme: Theme, arrangement: Arrangement, count: number, seconds: number): Stroke[] {
  const follow = (instrument: Instrument, pattern: string, level: number, rate: number): Stroke =>
    stroke(instrument, level * MARK_LEVELS[pattern[count % pattern.length]], rate);
  const strokes = [
    // Two agungs, low on the bar and high off it.
    follow('agung', arrangement.agung, 0.5, rateOf(theme, count % BAR === 0 ? ROOT : FIFTH)),
    follow('gandingan', arrangement.gandingan, 0.32, rateOf(theme, pick([ROOT, 2, FIFTH, 5]))),
    follow('babandil', arrangement.babandil, 0.13, rateOf(theme, ROOT)),
    follow('dabakan', theme.drum, arrangement.dabakan, 1 + scatter(0.04)),
    follow('warDrum', arrangement.warDrum, 0.6, 1),
  ];
  // The drummer rolls into every other bar, for two pulses.
  if ((count + 2) % (2 * BAR) < 2 && chance(0.5))
    strokes.push(stroke('dabakan', arrangement.dabakan / 2, 1.12, seconds / 2));
  return strokes.filter(({ level }) => level > 0);
}

/** No player strikes twice alike. */
function loosen(exact: Stroke, swing: number): Stroke {
  return { ...exact, level: exact.level * (1 + scatter(0.14)), delay: exact.delay + swing + Math.random() * 0.008 };
}
