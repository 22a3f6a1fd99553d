/** One way in which a struck body vibrates: a multiple of its pitch, its level, and the seconds that it rings. */
type Vibration = readonly [ratio: number, level: number, seconds: number];

/** Noise through a band that slides from one frequency to another: a stick, a scrape, a breath. */
export interface Rustle {
  hertz: readonly [from: number, to: number];
  level: number;
  seconds: number;
}

export interface Tone {
  hertz: number;
  partials: readonly Vibration[];
  /** The multiple of its pitch at which it starts. A stretched skin starts sharp; a bubble starts flat. */
  bend?: number;
}

export interface Recipe {
  /** Seconds to full level. A padded mallet is slower than a stick. */
  attack: number;
  tone?: Tone;
  rustle?: Rustle;
}

/** Every tuned instrument is an octave of this D, so one playback rate gives the same note on all of them. */
const HOME_HERTZ = 293.66;

// A gong's boss pulls its second partial near the octave, while the rest are inharmonic and die quickly.
// The twin just above the fundamental beats against it, as in bronze that is not quite round.
// biome-ignore format: one layer of a recipe a line
export const RECIPES = {
  kulintang: {
    attack: 0.004,
    tone: { hertz: HOME_HERTZ, partials: [[1, 0.6, 2.8], [1.007, 0.13, 2.4], [2.01, 0.17, 1.3], [2.93, 0.09, 0.6], [4.16, 0.05, 0.3], [5.43, 0.02, 0.15]] },
    rustle: { hertz: [900, 600], level: 0.3, seconds: 0.04 },
  },
  /** The kulintang's small cousin: thin metal plates. */
  saronay: {
    attack: 0.003,
    tone: { hertz: HOME_HERTZ * 2, partials: [[1, 0.6, 2], [1.004, 0.15, 1.8], [2.76, 0.11, 0.5], [5.4, 0.025, 0.15]] },
  },
  /** A bamboo xylophone. */
  gabbang: {
    attack: 0.003,
    tone: { hertz: HOME_HERTZ, partials: [[1, 0.85, 0.9], [3.02, 0.16, 0.22], [6.1, 0.05, 0.08]] },
    rustle: { hertz: [1100, 800], level: 0.3, seconds: 0.04 },
  },
  /** Wide, shallow hanging gongs that "talk" under the melody. */
  gandingan: {
    attack: 0.015,
    tone: { hertz: HOME_HERTZ / 2, partials: [[1, 0.5, 3.6], [1.012, 0.14, 3.2], [2, 0.26, 2.6], [2.97, 0.08, 1.4], [3.71, 0.04, 0.7]] },
  },
  /** The deep gong. Its upper partials are strong so that a phone's speaker still carries it. */
  agung: {
    attack: 0.012,
    tone: { hertz: HOME_HERTZ / 4, bend: 1.04, partials: [[1, 0.42, 3.6], [2, 0.3, 3], [2.02, 0.1, 2.6], [3.03, 0.16, 1.8], [4.37, 0.09, 1], [6.2, 0.05, 0.6]] },
    rustle: { hertz: [400, 200], level: 0.5, seconds: 0.1 },
  },
  /** The timekeeper: a small gong tapped on its rim. */
  babandil: {
    attack: 0.002,
    tone: { hertz: HOME_HERTZ * 4, partials: [[1, 0.45, 0.22], [1.52, 0.22, 0.14], [2.31, 0.14, 0.09], [3.4, 0.06, 0.05]] },
  },
  /** A goblet drum, played with rattan sticks. */
  dabakan: {
    attack: 0.002,
    tone: { hertz: 190, bend: 1.35, partials: [[1, 0.55, 0.3], [1.59, 0.25, 0.16], [2.14, 0.14, 0.1]] },
    rustle: { hertz: [2200, 1100], level: 0.45, seconds: 0.09 },
  },
  warDrum: {
    attack: 0.003,
    tone: { hertz: 78, bend: 2.1, partials: [[1, 0.6, 0.6], [1.59, 0.25, 0.35], [2.65, 0.18, 0.22], [4.1, 0.1, 0.14]] },
    rustle: { hertz: [900, 250], level: 0.7, seconds: 0.16 },
  },
  wood: {
    attack: 0.002,
    tone: { hertz: 540, bend: 1.05, partials: [[1, 0.7, 0.12], [2.4, 0.2, 0.06], [3.9, 0.07, 0.03]] },
    rustle: { hertz: [1600, 1200], level: 0.3, seconds: 0.025 },
  },
  coin: {
    attack: 0.001,
    tone: { hertz: HOME_HERTZ * 8, partials: [[1, 0.5, 0.45], [1.47, 0.25, 0.3], [2.56, 0.12, 0.15]] },
  },
  bubble: { attack: 0.008, tone: { hertz: HOME_HERTZ * 2, bend: 0.4, partials: [[1, 0.8, 0.2]] } },
  paper: { attack: 0.012, rustle: { hertz: [1500, 3000], level: 1.4, seconds: 0.14 } },
  tear: { attack: 0.02, rustle: { hertz: [3200, 600], level: 1.4, seconds: 0.7 } },
  gust: { attack: 0.16, rustle: { hertz: [350, 2200], level: 1.8, seconds: 0.6 } },
} as const satisfies Record<string, Recipe>;

export type Instrument = keyof typeof RECIPES;

/** One blow on one instrument. */
export interface Stroke {
  instrument: Instrument;
  level: number;
  /** Playback rate: 2 is an octave up, and rings half as long. */
  rate: number;
  /** Seconds after the moment for which it is played. */
  delay: number;
}

export function stroke(instrument: Instrument, level: number, rate = 1, delay = 0): Stroke {
  return { instrument, level, rate, delay };
}
