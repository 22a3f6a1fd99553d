import {
  type Command,
  countBits,
  type Game,
  HAND_SIZE,
  highestBit,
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
import { threatTo } from './fighting/instinct.ts';

const LOW_HEALTH = 0.35;
const HEAVY_BLOW = 0.2;

const positionsByRank = new Uint8Array(RANK_IDS.length);

function withoutExtras(cards: number): number {
  let kept = cards;
  while (countBits(kept) > MOST_CARDS_PLAYED) kept &= kept - 1;
  return kept;
}

/** The cards of each matched rank, highest first, wherever all of them fit, and then the highest single cards. */
function byRank(matchedRanks: number, singleRanks: number): number {
  let cards = 0;
  let room = MOST_CARDS_PLAYED;
  for (let rest = matchedRanks; rest !== 0; rest ^= 1 << highestBit(rest)) {
    const match = positionsByRank[highestBit(rest)];
    const size = countBits(match);
    if (size > room) continue;
    cards |= match;
    room -= size;
  }
  for (let rest = singleRanks; rest !== 0 && room > 0; rest ^= 1 << highestBit(rest), room--) {
    cards |= positionsByRank[highestBit(rest)];
  }
  return cards;
}

/** A flush if it happens to hold one. Otherwise whatever matches, filled up with the highest cards. It misses straights. */
function eyeballHand(sight: Sight): number {
  let ranks = 0;
  let matchedRanks = 0;
  let positionsBySuit = 0;
  for (let position = 0, held = sight.handSize; position < held; position++) {
    const face = sight.faceInHand(position);
    if (face === UNSEEN) continue;
    const rank = rankOf(face);
    const isMatch = (ranks >> rank) & 1;
    // The first card of a rank overwrites what the last hand left there.
    positionsByRank[rank] = (isMatch * positionsByRank[rank]) | (1 << position);
    positionsBySuit |= 1 << (suitOf(face) * HAND_SIZE + position);
    matchedRanks |= isMatch << rank;
    ranks |= 1 << rank;
  }
  for (let suit = 0; suit < SUIT_IDS.length; suit++) {
    const suited = (positionsBySuit >>> (suit * HAND_SIZE)) & ((1 << HAND_SIZE) - 1);
    if (countBits(suited) >= MOST_CARDS_PLAYED) return withoutExtras(suited);
  }
  return byRank(matchedRanks, ranks & ~matchedRanks) || withoutExtras((1 << sight.handSize) - 1);
}

function fight(game: Game): Command {
  const { sight } = game;
  for (let slot = 0; slot < sight.potionCount; slot++) {
    const isWanted =
      sight.potion(slot).kind === 'healing' ? sight.hp < LOW_HEALTH * sight.maxHp : sight.room === 'boss';
    if (isWanted && game.whyIllegal({ kind: 'potion', slot }) === null) return { kind: 'potion', slot };
  }
  const threat = threatTo(sight);
  const heavyBlow = HEAVY_BLOW * sight.maxHp;
  // It will not cower: against a blow that no Defend could stop, it swings back.
  const isWorthBlocking = threat > heavyBlow && threat < 2 * heavyBlow;
  return { kind: 'play', cards: eyeballHand(sight), action: isWorthBlocking ? 'defend' : 'attack' };
}

/** Least appealing first. */
const ROOMS_BY_APPEAL: readonly RoomId[] = ['none', 'elite', 'fight', 'event', 'shop', 'campfire', 'treasure', 'boss'];

function travel(sight: Sight): Command {
  let best = 0;
  let bestAppeal = 0;
  for (let lane = 0; lane < MAP_LANES; lane++) {
    const appeal = ROOMS_BY_APPEAL.indexOf(sight.roomAhead(lane));
    if (appeal <= bestAppeal) continue;
    best = lane;
    bestAppeal = appeal;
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
