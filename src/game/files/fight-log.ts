import * as v from 'valibot';
import { freshDifficulty, type SignalId, scoreFight } from '../../rules/difficulty.ts';
import { DIFFICULTY_RULES, ENCOUNTER_IDS, TIER_IDS, type TierId } from '../../rules/difficulty-rules.ts';
import { HAND_IDS } from '../../rules/poker.ts';
import { between, entriesOf, fields, idFrom, readAs, whole } from './reading.ts';
import { LARGEST_STAT } from './scenario-format.ts';

const amount = between(0, LARGEST_STAT);
const count = whole(0, 1e6);

export const FIGHT_METRICS = {
  encounter: idFrom(ENCOUNTER_IDS, 'an encounter'),
  victory: v.boolean(),
  maxHealth: between(1, LARGEST_STAT),
  startHealth: amount,
  endHealth: amount,
  damageReceived: amount,
  enemyHealth: between(1, LARGEST_STAT),
  damageDealt: amount,
  turns: count,
  bestHand: idFrom(HAND_IDS, 'a hand'),
  discardsUsed: count,
  discardsAvailable: count,
};

const FIGHT_FORMAT = fields({ reset: v.optional(v.boolean()), ...FIGHT_METRICS });

export interface DifficultyReport {
  pps: number;
  tier: TierId;
  delta: number;
  components: Record<SignalId, number>;
}

/** Feeds a list of fights to the difficulty rules, as the DDA system would one by one. */
export function scoreFightLog(input: unknown): DifficultyReport[] {
  let state = freshDifficulty(DIFFICULTY_RULES);
  return entriesOf(input).map(([entry, field]) => {
    const fight = readAs(FIGHT_FORMAT, entry, field);
    const update = scoreFight(fight.reset ? freshDifficulty(DIFFICULTY_RULES) : state, fight, DIFFICULTY_RULES);
    state = update;
    return { pps: update.pps, tier: TIER_IDS[update.tier], delta: update.delta, components: update.components };
  });
}
