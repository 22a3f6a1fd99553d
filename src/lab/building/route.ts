import { type Command, LEVELS_PER_FLOOR, MAP_LANES, type RoomId, rowOf, type Sight } from '../../game/index.ts';
import { GINTO } from './worth.ts';

/** Past this, a shop has nothing more to sell. */
const MOST_SPENT_IN_A_SHOP = 80;
/** Wounds heal and Ginto is spent along the way, so distant rooms count for less. */
const DISTANCE_DISCOUNT = 0.85;

/** In the currency of `worth.ts`. Fights pay in growth, and cost more the more the hero is hurt. */
function roomWorth(room: RoomId, sight: Sight): number {
  const missing = 1 - sight.hp / sight.maxHp;
  switch (room) {
    case 'fight':
      return 0.08 - 0.25 * missing * missing;
    case 'elite':
      return 0.17 - 0.7 * missing * missing;
    case 'treasure':
      return 0.11;
    case 'campfire':
      return 0.06 + 0.2 * missing * missing;
    case 'shop':
      return GINTO * Math.min(sight.ginto, MOST_SPENT_IN_A_SHOP);
    default:
      return 0.04;
  }
}

function routeWorth(sight: Sight, row: number, lane: number, rowsLeft: number): number {
  let onward = 0;
  if (rowsLeft > 1 && row < LEVELS_PER_FLOOR - 1) {
    onward = Number.NEGATIVE_INFINITY;
    for (let next = 0; next < MAP_LANES; next++) {
      if ((sight.exitsAt(row, lane) & (1 << next)) === 0) continue;
      onward = Math.max(onward, routeWorth(sight, row + 1, next, rowsLeft - 1));
    }
  }
  return roomWorth(sight.roomAt(row, lane), sight) + DISTANCE_DISCOUNT * onward;
}

/** The first step of the best route over the next `rows` rows of the map. */
export function travel(sight: Sight, rows: number): Command {
  let best = 0;
  let bestWorth = Number.NEGATIVE_INFINITY;
  for (let lane = 0; lane < MAP_LANES; lane++) {
    if (sight.roomAhead(lane) === 'none') continue;
    const worth = routeWorth(sight, rowOf(sight.level) + 1, lane, rows);
    if (worth <= bestWorth) continue;
    best = lane;
    bestWorth = worth;
  }
  return { kind: 'travel', lane: best };
}
