import type { Instrument } from './instruments.ts';
import { clamp } from './numbers.ts';

/** The music of one floor. */
export interface Theme {
  /** The lowest gong, in cents from D. */
  key: number;
  /** Five notes in cents. Gongs are tuned by ear, so these lie a little off the piano's. */
  scale: readonly number[];
  /** Seconds to a pulse, at a fight's pace. A bar has eight. */
  pulse: number;
  /** How late the off-beats fall, as a share of a pulse. */
  swing: number;
  lead: Instrument;
  /** What doubles the lead's strong notes. */
  shadow: Instrument;
  /** From 0 (open air) to 1 (a cavern). */
  echo: number;
  /** One-bar melodies: a digit is a gong, from the lowest, and a dot is a rest. The first is the floor's motto. */
  cells: readonly string[];
  /** The dabakan's bar: `X` is an accent and `x` a tap. */
  drum: string;
}

const BRIGHT = [0, 196, 392, 702, 894];
const OPEN = [0, 208, 496, 704, 904];
const DUSK = [0, 306, 500, 698, 1004];
const HOLLOW = [0, 204, 498, 702, 990];
const HAUNTED = [0, 198, 312, 702, 808];
const BLOODY = [0, 122, 498, 700, 806];
const ACRID = [0, 130, 306, 690, 812];
const GILDED = [0, 390, 510, 702, 1090];

// biome-ignore format: a table
const THEMES: readonly Theme[] = [
  // Amber grove: warm and lilting.
  { key: 0, scale: BRIGHT, pulse: 0.26, swing: 0.14, lead: 'kulintang', shadow: 'gabbang', echo: 0.5,
    cells: ['2.3.432.', '0.2.3.23', '4.5.43.2', '3.32.1.2', '5.4.34..'], drum: 'X.x.Xx.x' },
  // Hanging coffins: dry bamboo on a cliff, in falling lines.
  { key: -200, scale: DUSK, pulse: 0.29, swing: 0, lead: 'gabbang', shadow: 'kulintang', echo: 0.9,
    cells: ['3..21.0.', '5.43..2.', '1.1.2..3', '4..3.21.', '2.0..12.'], drum: 'X..x..x.' },
  // Volcano: low, quick and insistent.
  { key: -400, scale: HOLLOW, pulse: 0.22, swing: 0, lead: 'kulintang', shadow: 'gandingan', echo: 0.35,
    cells: ['00.3.32.', '3.34.32.', '5.5.43.3', '2.23.0.1', '33.4.54.'], drum: 'X.xX.xXx' },
  // Blood-moon village: a limping dance that leans on a semitone.
  { key: 100, scale: BLOODY, pulse: 0.27, swing: 0.26, lead: 'kulintang', shadow: 'saronay', echo: 0.6,
    cells: ['3.43.21.', '0.12..3.', '5.4.3.43', '2..32.10', '3.5.43..'], drum: 'X..xX.x.' },
  // Sulphur pits: sour intervals over bubbling mud.
  { key: -300, scale: ACRID, pulse: 0.24, swing: 0.2, lead: 'gabbang', shadow: 'bubble', echo: 0.45,
    cells: ['0.21.3.2', '3.4.2.3.', '2.02.34.', '5.3.4.23', '12.3.2..'], drum: 'Xx.x.X.x' },
  // Frozen terraces: thin plates, stepping down.
  { key: -100, scale: OPEN, pulse: 0.31, swing: 0, lead: 'saronay', shadow: 'kulintang', echo: 1,
    cells: ['5.4.3.2.', '3..1..0.', '2.3..5..', '4.3.1..2', '0.1.3...'], drum: 'X...x..x' },
  // Phantom city: courtly and glittering.
  { key: 200, scale: GILDED, pulse: 0.25, swing: 0.08, lead: 'kulintang', shadow: 'saronay', echo: 0.85,
    cells: ['1.23.54.', '3.1.321.', '5.45.3.1', '0.13.2.1', '3.4.5.3.'], drum: 'X.xx.xX.' },
  // Sunless sea: slow swells on the deepest gongs.
  { key: -500, scale: DUSK, pulse: 0.33, swing: 0.18, lead: 'kulintang', shadow: 'gandingan', echo: 1,
    cells: ['0.2.4.3.', '5..3.2..', '2.34..3.', '4.2..10.', '1.3.5..4'], drum: 'X..x.x..' },
  // Devoured sky: wide leaps with holes between them.
  { key: -400, scale: HAUNTED, pulse: 0.26, swing: 0, lead: 'saronay', shadow: 'gandingan', echo: 0.95,
    cells: ['0..5..3.', '4..1..2.', '5.2..43.', '3.0.4..2', '2..5.1..'], drum: 'X..X..xx' },
  // Last throne: the grove's motto, darkened into a march.
  { key: 0, scale: HAUNTED, pulse: 0.24, swing: 0, lead: 'kulintang', shadow: 'gandingan', echo: 0.75,
    cells: ['2.3.432.', '0.0.3.3.', '5.54.3.2', '3.2.1.23', '4.4.5.3.'], drum: 'X.XxX.xx' },
];

export function themeOf(floor: number): Theme {
  return THEMES[clamp(Math.round(floor), 1, THEMES.length) - 1];
}

/** The playback rate of a gong. The scale carries on by octaves in both directions. */
export function rateOf({ key, scale }: Theme, gong: number): number {
  const octave = Math.floor(gong / scale.length);
  return 2 ** (octave + (key + scale[gong - octave * scale.length]) / 1200);
}
