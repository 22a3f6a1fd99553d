import type { Batch, Ending } from './runner.ts';
import type { Setup, Study } from './study.ts';
import { emptyTally, type Tally } from './tally.ts';

/** How a changed setup fared against the study's own, seed by seed. */
export interface Pairs {
  runs: number;
  /** Seeds that only the changed setup won. */
  gained: number;
  /** Seeds that only the study's own setup won. */
  lost: number;
  /** The sum of the differences in level reached, and of their squares. */
  levels: number;
  squaredLevels: number;
}

/** The sums of a whole study, in its order. */
export interface Totals {
  tally: Tally;
  variants: { tally: Tally; pairs: Pairs }[];
  relics: Pairs[];
}

export type PlayBatch = (setup: Setup, seeds: readonly string[]) => Promise<Batch>;

function pairUp(plain: readonly Ending[], changed: readonly Ending[]): Pairs {
  const pairs = { runs: plain.length, gained: 0, lost: 0, levels: 0, squaredLevels: 0 };
  plain.forEach((before, run) => {
    const after = changed[run];
    const levels = after.level - before.level;
    if (after.won !== before.won) pairs[after.won ? 'gained' : 'lost']++;
    pairs.levels += levels;
    pairs.squaredLevels += levels * levels;
  });
  return pairs;
}

export function emptyTotals({ variants, relics }: Study): Totals {
  return {
    tally: emptyTally(),
    variants: variants.map(() => ({ tally: emptyTally(), pairs: pairUp([], []) })),
    relics: relics.map(() => pairUp([], [])),
  };
}

/** Plays every setup of a study on these seeds. */
export async function playStudy(study: Study, seeds: readonly string[], play: PlayBatch): Promise<Totals> {
  const plain = await play(study.setup, seeds);
  const totals: Totals = { tally: plain.tally, variants: [], relics: [] };
  for (const { setup } of study.variants) {
    const { tally, endings } = await play(setup, seeds);
    totals.variants.push({ tally, pairs: pairUp(plain.endings, endings) });
  }
  for (const grant of study.relics) {
    // A run that ends before the grant is the same with it, and would only water the effect down.
    const getsThatFar = (_: unknown, run: number): boolean => plain.endings[run].level >= grant.level;
    const setup = { ...study.setup, grants: [...(study.setup.grants ?? []), grant] };
    const { endings } = await play(setup, seeds.filter(getsThatFar));
    totals.relics.push(pairUp(plain.endings.filter(getsThatFar), endings));
  }
  return totals;
}
