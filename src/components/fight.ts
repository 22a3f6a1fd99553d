import { HAND_SIZE, LARGEST_DECK, SUIT_IDS } from '../rules/cards.ts';
import { codesOf } from '../rules/catalog.ts';
import { TIER_IDS } from '../rules/difficulty-rules.ts';
import { HAND_IDS } from '../rules/poker.ts';
import { type Arena, codes, flags } from './columns.ts';
import { HERO_CELLS, LONGEST_LINE } from './entities.ts';

/** What a round does next. */
export const STAGE_IDS = [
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
export function fightComponents(arena: Arena) {
  return {
    Fight: {
      stage: arena.column(Uint8Array, HERO_CELLS, codes(STAGE_IDS)),
      outcome: arena.column(Uint8Array, HERO_CELLS, codes(OUTCOME_IDS)),
      /** The snapshot that sets enemy stats, AI and Ginto, whatever the tier becomes meanwhile. */
      tier: arena.column(Uint8Array, HERO_CELLS, codes(TIER_IDS)),
      /** The readiness multiplier on a boss. */
      pressure: arena.column(Float64Array, HERO_CELLS),
      turn: arena.column(Int32Array, HERO_CELLS),
      discards: arena.column(Uint8Array, HERO_CELLS),
      attacks: arena.column(Int32Array, HERO_CELLS),
      /** A flag, so that there can be none. */
      lastHand: arena.column(Int32Array, HERO_CELLS, flags(HAND_IDS)),
      secondWinds: arena.column(Int32Array, HERO_CELLS),
      threwPotion: arena.column(Uint8Array, HERO_CELLS),
      /** Whether any card has a mark, so that most fights never look. */
      hasMarks: arena.column(Uint8Array, HERO_CELLS),
      silenced: arena.column(Uint8Array, HERO_CELLS, flags(SUIT_IDS)),
      /** How many of the next cards drawn will come face down. */
      veils: arena.column(Uint8Array, HERO_CELLS),
    },
    Line: {
      /** Front first. The dead keep their places. */
      enemies: arena.column(Uint8Array, LONGEST_LINE),
      length: arena.column(Uint8Array, HERO_CELLS),
      spawned: arena.column(Int32Array, HERO_CELLS),
    },
    Piles: {
      /** The draw pile fills this from the start, and the spent cards fill it from the deck's size down. */
      cards: arena.column(Uint16Array, LARGEST_DECK),
      drawCount: arena.column(Uint16Array, HERO_CELLS),
      spentCount: arena.column(Uint16Array, HERO_CELLS),
      /** A scenario's deck is drawn in order until it is first reshuffled. */
      stacked: arena.column(Uint8Array, HERO_CELLS),
      hand: arena.column(Uint16Array, HAND_SIZE),
      handCount: arena.column(Uint8Array, HERO_CELLS),
      /** One bit for each position in the hand. */
      faceDown: arena.column(Uint8Array, HERO_CELLS),
    },
    /** What difficulty adjustment is told, counted from the fight's start or from a second wind. */
    Metrics: {
      turnsBefore: arena.column(Int32Array, HERO_CELLS),
      startHealth: arena.column(Float64Array, HERO_CELLS),
      maxHealth: arena.column(Float64Array, HERO_CELLS),
      enemyHealth: arena.column(Float64Array, HERO_CELLS),
      damageDealt: arena.column(Float64Array, HERO_CELLS),
      damageReceived: arena.column(Float64Array, HERO_CELLS),
      bestHand: arena.column(Uint8Array, HERO_CELLS, codes(HAND_IDS)),
      discardsUsed: arena.column(Uint8Array, HERO_CELLS),
    },
  };
}
