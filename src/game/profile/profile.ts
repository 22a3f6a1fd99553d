import * as v from 'valibot';
import { TRIALS } from '../../content/modes-info.ts';
import { DEEPEST_LEVEL } from '../../rules/levels.ts';
import { HERO_IDS, MODE_IDS } from '../../rules/run.ts';
import { between, fields, listOf, quote, readAs, whole } from '../files/reading.ts';
import { seedText } from '../files/scenario-format.ts';

const PROFILE_VERSION = 1;
export const MOST_RUNS_KEPT = 1_000;

const count = between(0, Number.MAX_VALUE);
/** Ids are not checked against the content, so that a profile outlives a relic that is cut. */
const ids = v.array(v.string());

const RUN_FORMAT = fields({
  date: v.string(),
  seed: seedText,
  hero: v.picklist(HERO_IDS),
  mode: v.picklist(MODE_IDS),
  trial: whole(0, TRIALS.length),
  outcome: v.picklist(['victory', 'defeat', 'abandoned']),
  level: whole(1, DEEPEST_LEVEL),
  score: count,
  bossesDefeated: count,
  bestHit: count,
  bestHitHand: v.string(),
  /** The greatest creature left standing when she fell. */
  slainBy: v.nullable(v.string()),
  relics: ids,
});

const PROFILE_FORMAT = fields({
  version: v.literal(
    PROFILE_VERSION,
    ({ input }) => `this game reads version ${PROFILE_VERSION}, and the profile is version ${quote(input)}`,
  ),
  /** By id: the date on which it was earned. */
  achievements: v.record(v.string(), v.string()),
  /** The hardest Trial that is open. Zero until a run has been won. */
  highestTrial: whole(0, TRIALS.length),
  relicsMet: ids,
  creaturesMet: ids,
  /** Newest first. */
  history: listOf(RUN_FORMAT, 0, MOST_RUNS_KEPT),
  /** These outlast the history. */
  totals: fields({ runs: count, wins: count, deepestLevel: count, bestHit: count }),
  /** By mode. */
  bestScores: v.record(v.string(), count),
});

export type RunRecord = v.InferOutput<typeof RUN_FORMAT>;

/** All that lasts from one run to the next, as plain data. */
export type Profile = v.InferOutput<typeof PROFILE_FORMAT>;

export function newProfile(): Profile {
  return {
    version: PROFILE_VERSION,
    achievements: {},
    highestTrial: 0,
    relicsMet: [],
    creaturesMet: [],
    history: [],
    totals: { runs: 0, wins: 0, deepestLevel: 0, bestHit: 0 },
    bestScores: {},
  };
}

/** Throws `InvalidInput` for anything that is not a profile of this version. */
export function readProfile(input: unknown): Profile {
  return readAs(PROFILE_FORMAT, input);
}
