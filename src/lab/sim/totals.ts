import type { Batch, Ending } from './runner.ts';
import type { Grant, Setup, Study } from './study.ts';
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

export type PlayBatch = (setup: Setup, seeds: readonly string[], gifts: readonly Grant[]) => Promise<Batch>;

function pairUp(plain: readonly Ending[], changed: readonly (Ending | null)[]): Pairs {
  const pairs = { runs: 0, gained: 0, lost: 0, levels: 0, squaredLevels: 0 };
  plain.forEach((before, run) => {
    const after = changed[run];
    // A run that ends before a gift is the same with it, and would only water the effect down.
    if (after === null) return;
    pairs.runs++;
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
  const plain = await play(study.setup, seeds, study.relics);
  const relics = plain.gifted.map((endings) => pairUp(plain.endings, endings));
  const totals: Totals = { tally: plain.tally, variants: [], relics };
  for (const { setup } of study.variants) {
    const { tally, endings } = await play(setup, seeds, []);
    totals.variants.push({ tally, pairs: pairUp(plain.endings, endings) });
  }
  return totals;
}
