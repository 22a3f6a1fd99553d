import type { Findings } from '../../../lab/sim/results.ts';
import type { Setup } from '../../../lab/sim/study.ts';
import type { Summary } from '../../../lab/sim/summary.ts';
import type { Tally } from '../../../lab/sim/tally.ts';
import type { Series } from './charts.ts';
import { setupColour } from './palette.ts';
import type { Key } from './parts.tsx';

/** A setup that was played in full, with the name and colour that it has in every chart. */
export interface Contender extends Key {
  readonly setup: Setup;
  readonly summary: Summary;
  readonly tally: Tally;
}

/** The study's own setup comes first. */
export function contendersOf(findings: Findings): Contender[] {
  const { study, totals, variants } = findings;
  const { bot, adaptive } = study.setup;
  return [
    { name: `${bot}, dda=${adaptive ? 'on' : 'off'}`, setup: study.setup, summary: findings, tally: totals.tally },
    ...study.variants.map((variant, index) => ({
      ...variant,
      summary: variants[index],
      tally: totals.variants[index].tally,
    })),
  ].map((contender, index) => ({ ...contender, colour: setupColour(index) }));
}

export function seriesOf(contenders: readonly Contender[], read: (contender: Contender) => Series['values']): Series[] {
  return contenders.map((contender) => ({ colour: contender.colour, values: read(contender) }));
}
