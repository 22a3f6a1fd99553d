import { fingerprint, type Header, InvalidInput } from '../../game/index.ts';
import type { Grant, Study } from './study.ts';
import { type Change, changeOf, type Summary, summarize } from './summary.ts';
import { sumOf } from './tally.ts';
import type { Totals } from './totals.ts';

export const RESULTS_HEADER: Header = { format: 'agimat-sim', version: 1 };

/** Some of the `of` shards of a study, numbered from 1. A whole study is the only shard of one. */
export interface Shards {
  readonly held: readonly number[];
  readonly of: number;
}

export const WHOLE_STUDY: Shards = { held: [1], of: 1 };

/** What was played and what came of it: all that merging needs. */
export interface Results {
  /** The version of the rules, before any overrides. */
  readonly rules: string;
  readonly study: Study;
  readonly shards: Shards;
  readonly totals: Totals;
}

/** What `--json` prints. */
export interface Findings extends Header, Summary, Results {
  readonly checksum: string;
  readonly variants: readonly ({ name: string } & Change & Summary)[];
  readonly relics: readonly (Grant & Change)[];
}

export function checksumOf(totals: Totals): string {
  return fingerprint(JSON.stringify(totals));
}

export function findingsOf({ rules, study, shards, totals }: Results): Findings {
  return {
    ...RESULTS_HEADER,
    ...summarize(totals.tally),
    checksum: checksumOf(totals),
    variants: totals.variants.map(({ tally, pairs }, index) => ({
      name: study.variants[index].name,
      ...changeOf(pairs),
      ...summarize(tally),
    })),
    relics: totals.relics.map((pairs, index) => ({ ...study.relics[index], ...changeOf(pairs) })),
    rules,
    study,
    shards,
    totals,
  };
}

function checkSame(field: string, earlier: unknown, later: unknown): void {
  if (JSON.stringify(earlier) !== JSON.stringify(later))
    throw new InvalidInput(field, 'differs from that of the files before it, so they are not shards of one study');
}

export function mergeResults(earlier: Results, later: Results): Results {
  checkSame('rules', earlier.rules, later.rules);
  for (const key of Object.keys(earlier.study) as (keyof Study)[])
    checkSame(`study.${key}`, earlier.study[key], later.study[key]);
  const { of } = earlier.shards;
  checkSame('shards.of', of, later.shards.of);
  const repeated = later.shards.held.find((shard) => earlier.shards.held.includes(shard));
  if (repeated !== undefined) throw new InvalidInput('shards.held', `shard ${repeated}/${of} was given already`);
  const held = [...earlier.shards.held, ...later.shards.held].sort((one, other) => one - other);
  return {
    ...earlier,
    shards: held.length === of ? WHOLE_STUDY : { held, of },
    totals: sumOf(earlier.totals, later.totals),
  };
}
