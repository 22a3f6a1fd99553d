import { HAND_SIZE, LARGEST_DECK, SUIT_IDS } from '../rules/cards.ts';
import { codesOf } from '../rules/catalog.ts';
import { TIER_IDS } from '../rules/difficulty-rules.ts';
import { HAND_IDS } from '../rules/poker.ts';
import { type ColumnBuffer, codes, DERIVED, flags } from './columns.ts';
import { HERO_CELLS, LONGEST_LINE } from './entities.ts';

/** What a round does next. */
const STAGE_IDS = [
  'over',
  'fightStart',
  'firstRound',
  'turnStart',
  'turnRelics',
  'input',
  'onHit',
  'turnEnd',
  'enemyUpkeep',
  'enemyActions',
  'roundEnd',
] as const;
export const Stage = codesOf(STAGE_IDS);

export const OUTCOME_IDS = ['open', 'won', 'lost'] as const;
export const Outcome = codesOf(OUTCOME_IDS);

export type FightComponents = ReturnType<typeof fightComponents>;

/** The state of the hero's current fight. */
export function fightComponents(buffer: ColumnBuffer) {
  return {
    Fight: {
      stage: buffer.column(Uint8Array, HERO_CELLS, codes(STAGE_IDS)),
      outcome: buffer.column(Uint8Array, HERO_CELLS, codes(OUTCOME_IDS)),
      /** The snapshot that sets enemy stats, AI and Ginto, whatever the tier becomes meanwhile. */
      tier: buffer.column(Uint8Array, HERO_CELLS, codes(TIER_IDS)),
      /** The readiness multiplier on a boss. */
      pressure: buffer.column(Float64Array, HERO_CELLS),
      turn: buffer.column(Int32Array, HERO_CELLS),
      discards: buffer.column(Uint8Array, HERO_CELLS),
      attacks: buffer.column(Int32Array, HERO_CELLS),
      /** A flag, so that there can be none. */
      lastHand: buffer.column(Int32Array, HERO_CELLS, flags(HAND_IDS)),
      secondWinds: buffer.column(Int32Array, HERO_CELLS),
      threwPotion: buffer.column(Uint8Array, HERO_CELLS),
      /** Whether any card has a mark, so that most fights never look. */
      hasMarks: buffer.column(Uint8Array, HERO_CELLS),
      silenced: buffer.column(Uint8Array, HERO_CELLS, flags(SUIT_IDS)),
      /** How many of the next cards drawn will come face down. */
      veils: buffer.column(Uint8Array, HERO_CELLS),
    },
    Line: {
      /** Front first. The dead keep their places. */
      enemies: buffer.column(Uint8Array, LONGEST_LINE),
      length: buffer.column(Uint8Array, HERO_CELLS),
      spawned: buffer.column(Int32Array, HERO_CELLS),
      /** One bit for each place whose enemy is alive. */
      living: buffer.column(Uint8Array, HERO_CELLS, DERIVED),
    },
    Piles: {
      /** The draw pile fills this from the start, and the spent cards fill it from the deck's size down. */
      cards: buffer.column(Uint16Array, LARGEST_DECK),
      drawCount: buffer.column(Uint16Array, HERO_CELLS),
      spentCount: buffer.column(Uint16Array, HERO_CELLS),
      /** A scenario's deck is drawn in order until it is first reshuffled. */
      stacked: buffer.column(Uint8Array, HERO_CELLS),
      hand: buffer.column(Uint16Array, HAND_SIZE),
      handCount: buffer.column(Uint8Array, HERO_CELLS),
      /** One bit for each position in the hand. */
      faceDown: buffer.column(Uint8Array, HERO_CELLS),
    },
    /** What difficulty adjustment is told, counted from the fight's start or from a second wind. */
    Metrics: {
      turnsBefore: buffer.column(Int32Array, HERO_CELLS),
      startHealth: buffer.column(Float64Array, HERO_CELLS),
      maxHealth: buffer.column(Float64Array, HERO_CELLS),
      enemyHealth: buffer.column(Float64Array, HERO_CELLS),
      damageDealt: buffer.column(Float64Array, HERO_CELLS),
      damageReceived: buffer.column(Float64Array, HERO_CELLS),
      bestHand: buffer.column(Uint8Array, HERO_CELLS, codes(HAND_IDS)),
      discardsUsed: buffer.column(Uint8Array, HERO_CELLS),
    },
  };
}
