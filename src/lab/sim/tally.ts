import { FINAL_LEVEL, FLOOR_COUNT } from '../../game/index.ts';

/** How often each value came up. */
export type Counts = Record<string, number>;

export interface FloorTally {
  /** Common fights, by their length. */
  fightTurns: Counts;
  /** Won boss fights, by the damaging hands that they took. */
  bossHands: Counts;
  bossFights: number;
  /** Summed over boss fights, in thousandths: max HP over the boss's average hit. */
  bossHits: number;
  bossTurns: number;
  /** Summed over those turns, in thousandths of max HP: all the damage that the enemies showed. */
  bossThreat: number;
}

export interface LevelTally {
  arrivals: number;
  /** Summed over arrivals, in thousandths. */
  pps: number;
  tiers: Counts;
}

/**
 * All that is kept of any number of runs. It holds only sums of whole numbers, so its size is bounded, and tallies add
 * up to exactly the same in any order.
 */
export interface Tally {
  runs: number;
  wins: number;
  /** Runs that were cut off, neither won nor lost. */
  stalled: number;
  commands: number;
  /** The sum of a hash of each run's last state. */
  digest: number;
  lossesByLevel: Counts;
  causesOfDeath: Counts;
  fightsByTier: Counts;
  winningBuilds: Counts;
  winningRelics: Counts;
  floors: FloorTally[];
  levels: LevelTally[];
}

export const THOUSANDTHS = 1000;

export function emptyTally(): Tally {
  return {
    runs: 0,
    wins: 0,
    stalled: 0,
    commands: 0,
    digest: 0,
    lossesByLevel: {},
    causesOfDeath: {},
    fightsByTier: {},
    winningBuilds: {},
    winningRelics: {},
    floors: Array.from({ length: FLOOR_COUNT }, () => ({
      fightTurns: {},
      bossHands: {},
      bossFights: 0,
      bossHits: 0,
      bossTurns: 0,
      bossThreat: 0,
    })),
    levels: Array.from({ length: FINAL_LEVEL }, () => ({ arrivals: 0, pps: 0, tiers: {} })),
  };
}

export function count(counts: Counts, value: string | number): void {
  counts[value] = (counts[value] ?? 0) + 1;
}

function addTrees(one: unknown, other: unknown): unknown {
  if (typeof (one ?? other) === 'number') return Number(one ?? 0) + Number(other ?? 0);
  if (Array.isArray(one)) return one.map((item, index) => addTrees(item, (other as unknown[])[index]));
  const [left, right] = [one, other].map((tree) => new Map(Object.entries(tree as object)));
  const keys = [...new Set([...left.keys(), ...right.keys()])].sort();
  return Object.fromEntries(keys.map((key) => [key, addTrees(left.get(key), right.get(key))]));
}

/** Adds two tallies of one shape, number by number. The keys come out sorted, so equal sums print alike. */
export function sumOf<Sums extends object>(one: Sums, other: Sums): Sums {
  return addTrees(one, other) as Sums;
}
