import type { Music } from './contract.ts';
import type { Instrument } from './instruments.ts';

/** How the ensemble plays a theme. */
export interface Arrangement {
  /** Multiplies the theme's speed. */
  pace: number;
  /** Replaces the theme's lead. */
  lead?: Instrument;
  /** The chance that a gap in the melody is answered by the other hand. */
  interlock: number;
  /** The chance that the melody rests for two bars after a phrase. */
  rest: number;
  /** The level of the theme's drum pattern. */
  dabakan: number;
  /** Patterns of eight pulses a bar, repeated: `X` is an accent and `x` a tap. */
  agung: string;
  gandingan: string;
  babandil: string;
  warDrum: string;
}

// biome-ignore format: a table
export const ARRANGEMENTS: Record<Exclude<Music['mood'], 'silence'>, Arrangement> = {
  title: { pace: 0.72, interlock: 0.25, rest: 0.15, dabakan: 0,
    agung: 'X.......x.......', gandingan: '....X.....x...x.', babandil: '.', warDrum: '.' },
  calm: { pace: 0.64, interlock: 0.08, rest: 0.4, dabakan: 0,
    agung: 'x...............', gandingan: '....x...X.....x.', babandil: '.', warDrum: '.' },
  shop: { pace: 0.92, lead: 'gabbang', interlock: 0.6, rest: 0.2, dabakan: 0.12,
    agung: 'x...............', gandingan: 'X..x..x.', babandil: '..x...x.', warDrum: '.' },
  fight: { pace: 1, interlock: 0.5, rest: 0.25, dabakan: 0.3,
    agung: 'X.......x.....x.', gandingan: '..x.X.....x.X...', babandil: 'X...x.x.', warDrum: '.' },
  boss: { pace: 1.14, interlock: 0.75, rest: 0.15, dabakan: 0.42,
    agung: 'X.....x.', gandingan: '..x.X...', babandil: 'X.x.X.xx', warDrum: 'X.......X..x....' },
  bossSecondPhase: { pace: 1.34, interlock: 0.95, rest: 0.08, dabakan: 0.52,
    agung: 'X..x..x.', gandingan: '.x..X..x', babandil: 'X.xxX.xx', warDrum: 'X..x..X.X..x.xXx' },
};
