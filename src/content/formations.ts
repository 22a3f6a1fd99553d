import type { Rank } from './creatures/creature.ts';

/** The least and the most, as shares of a boss's stat at the same level. The roll is a bell curve between them. */
type Range = readonly [number, number];

export interface Place {
  readonly rank: Extract<Rank, 'monster' | 'minion' | 'elite'>;
  readonly hp: Range;
  readonly damage: Range;
}

const MONSTER: Place = { rank: 'monster', hp: [1 / 4, 1 / 3], damage: [1 / 2, 0.57] };
const MINION: Place = { rank: 'minion', hp: [0.12, 0.16], damage: [0.2, 0.28] };
const ELITE: Place = { rank: 'elite', hp: [0.66, 0.76], damage: [0.8, 0.9] };
const LEAN_MONSTER: Place = { rank: 'monster', hp: [1 / 4, 0.28], damage: [1 / 2, 0.52] };
const LEAN_MINION: Place = { rank: 'minion', hp: [0.08, 0.1], damage: [0.15, 0.18] };

/** Front first. At its worst, each has two thirds of a boss's HP and, with the back row at 40%, four fifths of its damage. */
export const COMMON_FORMATIONS: readonly (readonly Place[])[] = [
  [MONSTER, MONSTER],
  [MONSTER, MONSTER],
  [MONSTER, MINION, MINION],
  [LEAN_MONSTER, LEAN_MONSTER, LEAN_MINION],
];

export const ELITE_FORMATION: readonly Place[] = [ELITE, MINION];

/** For a creature that arrives by itself: a summons, or one named in a scenario. */
export const USUAL_PLACE: Record<Place['rank'], Place> = { monster: MONSTER, minion: MINION, elite: ELITE };

export const MOST_SUMMONS = 2;
