import * as v from 'valibot';
import { TRIALS } from '../../content/modes-info.ts';
import { RELICS } from '../../content/relics.ts';
import {
  FINAL_LEVEL,
  fields,
  HERO_IDS,
  InvalidInput,
  idFrom,
  listOf,
  MODE_IDS,
  readAs,
  readFile,
  whole,
} from '../../game/index.ts';
import { BOT_IDS } from '../bots.ts';
import { OVERRIDES } from './overrides-format.ts';
import { checksumOf, RESULTS_HEADER, type Results } from './results.ts';
import { sumOf } from './tally.ts';
import { emptyTotals, type Totals } from './totals.ts';

export const MOST_RUNS = 1_000_000_000;
export const MOST_SHARDS = 10_000;

export const BOT = idFrom(BOT_IDS, 'a bot');
export const HERO = idFrom(HERO_IDS, 'a hero');
export const MODE = idFrom(MODE_IDS, 'a mode');
export const RELIC = idFrom(RELICS.ids, 'a relic');

const GRANTS = v.array(fields({ relic: RELIC, level: whole(1, FINAL_LEVEL) }));

const SETUP = fields({
  bot: BOT,
  hero: HERO,
  mode: MODE,
  trial: whole(0, TRIALS.length),
  adaptive: v.boolean(),
  grants: GRANTS,
  tuning: OVERRIDES,
});

const STUDY = fields({
  seed: v.string(),
  runs: whole(1, MOST_RUNS),
  setup: SETUP,
  variants: v.array(fields({ name: v.string(), setup: SETUP })),
  relics: GRANTS,
});

const SHARDS = v.pipe(
  fields({ held: listOf(whole(1, MOST_SHARDS), 1, MOST_SHARDS), of: whole(1, MOST_SHARDS) }),
  v.check(
    ({ held, of }) => new Set(held).size === held.length && Math.max(...held) <= of,
    'must hold each shard at most once, and none past the last',
  ),
);

const SUM = whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** Follows the shape of empty sums, in which counts are the objects with no keys. */
function formatLike(empty: unknown): v.GenericSchema {
  if (typeof empty === 'number') return SUM;
  if (Array.isArray(empty)) return listOf(formatLike(empty[0] ?? 0), empty.length, empty.length);
  const entries = Object.entries(empty as object).map(([key, value]) => [key, formatLike(value)]);
  return entries.length === 0 ? v.record(v.string(), SUM) : fields(Object.fromEntries(entries));
}

/** Reads what `--json` printed. The figures in it are ignored, since they all follow from its totals. */
export function readResults(input: unknown): Results {
  const entries = { rules: v.string(), study: STUDY, shards: SHARDS, totals: v.unknown(), checksum: v.string() };
  const { checksum, ...results } = readFile(RESULTS_HEADER, entries, input);
  const empty = emptyTotals(results.study);
  // Adding to nothing puts the keys back in order, if some tool has shuffled them.
  const totals = sumOf(empty, readAs(formatLike(empty), results.totals, 'totals') as Totals);
  if (checksumOf(totals) !== checksum) throw new InvalidInput('checksum', 'does not match the totals');
  return { ...results, totals };
}
