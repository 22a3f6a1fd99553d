import { HERO } from '../components/entities.ts';
import type { World } from '../components/world.ts';
import type { Good } from '../content/goods.ts';
import { POTION_KINDS, POTIONS } from '../content/potions.ts';
import { RELICS } from '../content/relics.ts';
import { countBits } from '../rules/arithmetic.ts';
import { LARGEST_DECK, MOST_CARDS_PLAYED, rankOf, SMALLEST_DECK, suitOf } from '../rules/cards.ts';
import type { Command, CommandOf, Edit } from '../rules/commands.ts';
import { HIGHEST_PPS } from '../rules/difficulty-rules.ts';
import { DEEPEST_LEVEL } from '../rules/levels.ts';
import { MAP_LANES, MOST_RELIC_SLOTS, Phase } from '../rules/run.ts';
import { hasRoomForPotion, hasRoomForRelic } from '../systems/shared/belongings.ts';
import { isAlive } from '../systems/shared/fighters.ts';
import { openLanes } from '../systems/shared/floor-map.ts';
import { goodAt, isShop, priceAt } from '../systems/shared/offers.ts';
import { rerollPrice } from '../systems/shared/shops.ts';

/** Why a command is illegal, or null when it is legal. */
type Objection = string | null;

function isIndex(value: number | undefined, length: number): value is number {
  return Number.isInteger(value) && (value as number) >= 0 && (value as number) < length;
}

function objectToCards(world: World, cards: number): Objection {
  if (world.Progress.phase[HERO] !== Phase.fight) return 'there is no fight going on';
  if (!isIndex(cards, 1 << world.Piles.handCount[HERO])) return 'those cards are not in the hand';
  return cards === 0 || countBits(cards) > MOST_CARDS_PLAYED ? `choose 1 to ${MOST_CARDS_PLAYED} cards` : null;
}

function objectToTarget(world: World, target: number | undefined): Objection {
  if (target === undefined) return null;
  const { enemies, length } = world.Line;
  if (!isIndex(target, length[HERO])) return 'there is no such enemy';
  return isAlive(world, enemies[target]) ? null : 'that enemy is already dead';
}

function objectToPlay(world: World, { cards, action, target }: CommandOf<'play'>): Objection {
  const objection = objectToCards(world, cards) ?? objectToTarget(world, target);
  if (objection !== null || action === 'attack' || action === 'defend') return objection;
  if (action !== 'special') return 'there is no such action';
  return world.Inventory.charges[HERO] === 0 ? 'there is no Special charge left' : null;
}

function objectToPotion(world: World, { slot, target }: CommandOf<'potion'>): Objection {
  const { Inventory, Health } = world;
  if (!isIndex(slot, Inventory.potionCount[HERO])) return 'there is no such potion';
  const { kind } = POTIONS.all[Inventory.potions[slot]];
  if (kind === 'healing') {
    return Health.current[HERO] === Health.max[HERO] ? 'you are at full health' : null;
  }
  if (world.Progress.phase[HERO] !== Phase.fight) return 'this potion is for a fight';
  return kind === 'damage' && world.Fight.threwPotion[HERO] === 1
    ? 'only one damage potion may be used in a fight'
    : objectToTarget(world, target);
}

function objectToSlot(hasRoom: boolean, held: number, replace: number | undefined): Objection {
  if (hasRoom) return replace === undefined ? null : 'there is a free slot, so nothing needs replacing';
  return isIndex(replace, held) ? null : 'the slots are full, so choose one to replace';
}

function objectToDeckChange(world: World, { kind, item }: Good, index: number | undefined): Objection {
  const size = world.Inventory.deckSize[HERO];
  if (kind === 'remove' && size <= SMALLEST_DECK) return `the deck cannot drop below ${SMALLEST_DECK} cards`;
  if (kind === 'copy' && size === LARGEST_DECK) return `the deck cannot grow past ${LARGEST_DECK} cards`;
  if (!isIndex(index, size)) return 'choose a card of the deck';
  const card = world.cards[index];
  const face = world.Card.face[card];
  const changesNothing =
    (kind === 'rerank' && rankOf(face) === item) ||
    (kind === 'resuit' && suitOf(face) === item) ||
    (kind === 'enchant' && world.Card.enchantment[card] === item);
  return changesNothing ? 'that card would not change' : null;
}

function objectToTake(world: World, { offer, card, replace }: CommandOf<'take'>): Objection {
  const { Offers, Inventory } = world;
  if (!isIndex(offer, Offers.count[HERO]) || Offers.uses[offer] === 0) {
    return 'that is not on offer';
  }
  if (priceAt(world, offer) > Inventory.ginto[HERO]) return 'there is not enough Ginto';
  const good = goodAt(world, offer);
  if (good.cards > 0) return objectToDeckChange(world, good, card);
  if (card !== undefined) return 'that offer changes no card';
  if (good.kind === 'relic') return objectToSlot(hasRoomForRelic(world), Inventory.relicCount[HERO], replace);
  if (good.kind === 'potion') return objectToSlot(hasRoomForPotion(world), Inventory.potionCount[HERO], replace);
  return null;
}

function objectToSale(world: World, { item, slot }: CommandOf<'sell'>): Objection {
  if (!isShop(world)) return 'there is nobody here to sell to';
  if (item !== 'relic' && item !== 'potion') return 'only relics and potions can be sold';
  const held = item === 'relic' ? world.Inventory.relicCount : world.Inventory.potionCount;
  return isIndex(slot, held[HERO]) ? null : `there is no such ${item}`;
}

function objectToReroll(world: World): Objection {
  if (!isShop(world)) return 'there is no shop here';
  return rerollPrice(world) > world.Inventory.ginto[HERO] ? 'there is not enough Ginto' : null;
}

function objectToEdit(world: World, edit: Edit): Objection {
  switch (edit.kind) {
    case 'grantRelic':
      if (!RELICS.ids.includes(edit.id)) return 'there is no such relic';
      return world.Inventory.relicCount[HERO] === MOST_RELIC_SLOTS ? 'every relic slot is full' : null;
    case 'grantPotion':
      if (!POTIONS.ids.includes(edit.id)) return 'there is no such potion';
      return hasRoomForPotion(world) ? null : 'every potion slot is full';
    case 'jump':
      return isIndex(edit.level - 1, DEEPEST_LEVEL) ? null : `levels run from 1 to ${DEEPEST_LEVEL}`;
    case 'setPps':
      return edit.pps >= 0 && edit.pps <= HIGHEST_PPS ? null : `PPS runs from 0 to ${HIGHEST_PPS}`;
    case 'winFight':
      return world.Progress.phase[HERO] === Phase.fight ? null : 'there is no fight going on';
    default:
      return null;
  }
}

export function isOver({ Progress }: World): boolean {
  const phase = Progress.phase[HERO];
  return phase === Phase.defeat || (phase === Phase.victory && Progress.level[HERO] === DEEPEST_LEVEL);
}

/** The one judge of what is legal. The systems trust whatever it lets through. */
export function whyIllegal(world: World, command: Command): Objection {
  const phase = world.Progress.phase[HERO];
  if (world.pending.steps !== 0) return 'the last command has not finished';
  if (isOver(world)) return 'the run is over';
  if (phase === Phase.bossReward && command.kind !== 'reward') return "choose the boss's reward first";
  switch (command.kind) {
    case 'play':
      return objectToPlay(world, command);
    case 'discard':
      return (
        objectToCards(world, command.cards) ?? (world.Fight.discards[HERO] === 0 ? 'there are no discards left' : null)
      );
    case 'travel':
      if (phase !== Phase.map) return 'the map is not open';
      return isIndex(command.lane, MAP_LANES) && (openLanes(world) & (1 << command.lane)) !== 0
        ? null
        : 'no path leads there';
    case 'take':
      return objectToTake(world, command);
    case 'leave':
      return phase === Phase.fight || phase === Phase.map ? 'there is nothing to leave' : null;
    case 'potion':
      return objectToPotion(world, command);
    case 'sell':
      return objectToSale(world, command);
    case 'reroll':
      return objectToReroll(world);
    case 'reward':
      if (phase !== Phase.bossReward) return 'no boss reward is waiting';
      return POTION_KINDS.includes(command.potion) ? null : 'choose healing or damage';
    case 'debug':
      return objectToEdit(world, command.edit);
  }
}
