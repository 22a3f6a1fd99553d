import {
  type Command,
  countBits,
  type Game,
  MAP_LANES,
  MOST_CARDS_PLAYED,
  RANK_IDS,
  type RoomId,
  rankOf,
  type Sight,
  SUIT_IDS,
  suitOf,
  UNSEEN,
} from '../game/index.ts';

const LOW_HEALTH = 0.35;
const HEAVY_BLOW = 0.2;

const positionsByRank = new Uint8Array(RANK_IDS.length);
const positionsBySuit = new Uint8Array(SUIT_IDS.length);

function withoutExtras(cards: number): number {
  let kept = cards;
  while (countBits(kept) > MOST_CARDS_PLAYED) kept &= kept - 1;
  return kept;
}

/** A flush if it happens to hold one. Otherwise whatever matches, filled up with the highest cards. It misses straights. */
function eyeballHand(sight: Sight): number {
  positionsByRank.fill(0);
  positionsBySuit.fill(0);
  for (let position = 0, held = sight.handSize; position < held; position++) {
    const face = sight.faceInHand(position);
    if (face === UNSEEN) continue;
    positionsByRank[rankOf(face)] |= 1 << position;
    positionsBySuit[suitOf(face)] |= 1 << position;
  }
  for (const suited of positionsBySuit) if (countBits(suited) >= MOST_CARDS_PLAYED) return withoutExtras(suited);

  let cards = 0;
  for (let smallestGroup = 2; smallestGroup > 0; smallestGroup--) {
    for (let rank = RANK_IDS.length - 1; rank >= 0; rank--) {
      const group = positionsByRank[rank];
      if (group !== 0 && countBits(group) >= smallestGroup && countBits(cards | group) <= MOST_CARDS_PLAYED)
        cards |= group;
    }
  }
  return cards || withoutExtras((1 << sight.handSize) - 1);
}

function fight(game: Game): Command {
  const { sight } = game;
  for (let slot = 0; slot < sight.potionCount; slot++) {
    const isWanted =
      sight.potion(slot).kind === 'healing' ? sight.hp < LOW_HEALTH * sight.maxHp : sight.room === 'boss';
    if (isWanted && game.whyIllegal({ kind: 'potion', slot }) === null) return { kind: 'potion', slot };
  }
  const threat = sight.incomingDamage - sight.block;
  // It will not cower: against a blow that no Defend could stop, it swings back.
  const isWorthBlocking = threat > HEAVY_BLOW * sight.maxHp && threat < 2 * HEAVY_BLOW * sight.maxHp;
  return { kind: 'play', cards: eyeballHand(sight), action: isWorthBlocking ? 'defend' : 'attack' };
}

const ROOM_APPEAL: Record<RoomId, number> = {
  none: 0,
  elite: 1,
  fight: 2,
  event: 3,
  shop: 4,
  campfire: 5,
  treasure: 6,
  boss: 7,
};

function travel(sight: Sight): Command {
  let best = 0;
  for (let lane = 1; lane < MAP_LANES; lane++) {
    if (ROOM_APPEAL[sight.roomAhead(lane)] > ROOM_APPEAL[sight.roomAhead(best)]) best = lane;
  }
  return { kind: 'travel', lane: best };
}

/** Takes the first thing that it can afford and that asks no further question. */
function browse(sight: Sight): Command {
  for (let offer = 0; offer < sight.offerCount; offer++) {
    const good = sight.affordable(offer);
    if (good === null || good.cards > 0) continue;
    if (good.kind === 'relic' ? sight.hasRoomForRelic : good.kind !== 'potion' || sight.hasRoomForPotion)
      return { kind: 'take', offer };
  }
  return { kind: 'leave' };
}

/** Rules of thumb, no search and no discards. */
export function novice(game: Game): Command {
  switch (game.sight.phase) {
    case 'fight':
      return fight(game);
    case 'map':
      return travel(game.sight);
    case 'bossReward':
      return { kind: 'reward', potion: 'healing' };
    default:
      return browse(game.sight);
  }
}
