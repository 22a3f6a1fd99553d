import { LARGEST_DECK } from '../rules/cards.ts';
import { MOST_RELIC_SLOTS } from '../rules/run.ts';

// Every entity is created once, in this order, and its slot is zeroed when something spawns into it. So ids are
// the same in every world, and a column only needs to reach the last entity that has its component.

/** The source of what nobody in particular did, such as the healing on a new level. */
export const NOBODY = 0;
export const HERO = 1;
export const BOSS = 2;

export const MONSTER_SLOTS = 6;
const FIRST_MONSTER = BOSS + 1;
export const FIRST_RELIC = FIRST_MONSTER + MONSTER_SLOTS;

/** Auras hold rules as relics do, and take no slot: the hero's own gift, the floor's effect, and a pact's price. */
export const HERO_AURA = FIRST_RELIC + MOST_RELIC_SLOTS;
export const FLOOR_AURA = HERO_AURA + 1;
export const PACT_AURA = FLOOR_AURA + 1;
export const FIRST_CARD = PACT_AURA + 1;

export const HERO_CELLS = HERO + 1;
export const BOSS_CELLS = BOSS + 1;
export const FIGHTER_CELLS = FIRST_RELIC;
export const RELIC_CELLS = HERO_AURA;
export const AURA_CELLS = FIRST_CARD;
export const CARD_CELLS = FIRST_CARD + LARGEST_DECK;

export const LONGEST_LINE = MONSTER_SLOTS + 1;

export function isRelic(entity: number): boolean {
  return entity >= FIRST_RELIC && entity < HERO_AURA;
}

export function isEnemy(entity: number): boolean {
  return entity >= BOSS && entity < FIRST_RELIC;
}
