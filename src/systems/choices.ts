import { HERO, NOBODY } from '../components/entities.ts';
import { Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { NO_AURA } from '../content/auras.ts';
import { GOODS, type Good } from '../content/goods.ts';
import { POTIONS } from '../content/potions.ts';
import { faceOf, rankOf, suitOf } from '../rules/cards.ts';
import type { CommandOf } from '../rules/commands.ts';
import { randomBelow, Stream } from '../rules/random.ts';
import { Phase } from '../rules/run.ts';
import {
  addCard,
  gainMastery,
  gainPotion,
  gainRelic,
  hasRoomForPotion,
  indexCards,
  removeCard,
} from './shared/belongings.ts';
import { queueEffects } from './shared/effects.ts';
import { gainLevel } from './shared/levels.ts';
import {
  addOffer,
  goodAt,
  isShop,
  offerRelics,
  openOffers,
  POTION_GOODS,
  priceAt,
  randomPotion,
  rollRareRelic,
  rollRelic,
} from './shared/offers.ts';
import { reroll, sell } from './shared/shops.ts';
import { request } from './shared/steps.ts';

function changeDeck(world: World, { kind, item }: Good, card: number): void {
  const { face, enchantment } = world.Card;
  if (kind === 'remove') removeCard(world, card);
  else if (kind === 'copy') addCard(world, face[card], enchantment[card]);
  else if (kind === 'rerank') face[card] = faceOf(item, suitOf(face[card]));
  else if (kind === 'resuit') face[card] = faceOf(rankOf(face[card]), item);
  else enchantment[card] = item;
  indexCards(world);
}

function grantBoon(world: World, { effects, item }: Good): void {
  queueEffects(world, effects, HERO, NOBODY);
  if (item !== NO_AURA) world.Progress.pact[HERO] = item;
}

function grant(world: World, good: Good, { card, replace }: CommandOf<'take'>): void {
  if (good.kind === 'relic') gainRelic(world, good.item, replace);
  else if (good.kind === 'potion') gainPotion(world, good.item, replace);
  else if (good.kind === 'boon') grantBoon(world, good);
  else if (card !== undefined) changeDeck(world, good, world.cards[card]);
  else gainMastery(world, good.item, 1);
}

function followUp(world: World, leadsTo: string): void {
  if (leadsTo === 'relics' || leadsTo === 'rareRelics') {
    offerRelics(world, leadsTo === 'relics' ? rollRelic : rollRareRelic);
    return;
  }
  openOffers(world, world.Progress.phase[HERO]);
  addOffer(world, GOODS.code(leadsTo));
}

function leaveIfNothingIsLeft(world: World): void {
  const { count, uses } = world.Offers;
  for (let offer = 0; offer < count[HERO]; offer++) if (uses[offer] > 0) return;
  request(world, Step.leave);
}

/** A shop's goods and dropped potions can all be had. Of anything else, she may take one from its group. */
function closeRivals(world: World, { group }: Good): void {
  if (group === 'goods' && (isShop(world) || world.Progress.phase[HERO] === Phase.potionSwap)) return;
  const { count, uses } = world.Offers;
  for (let offer = 0; offer < count[HERO]; offer++) if (goodAt(world, offer).group === group) uses[offer] = 0;
}

function take(world: World, command: CommandOf<'take'>): void {
  const { Offers } = world;
  const good = goodAt(world, command.offer);
  world.Inventory.ginto[HERO] -= priceAt(world, command.offer);
  Offers.price[command.offer] = 0;
  const usesLeft = Offers.uses[command.offer] - 1;
  closeRivals(world, good);
  Offers.uses[command.offer] = usesLeft;

  grant(world, good, command);
  if (good.leadsTo !== null) followUp(world, good.leadsTo);
  else if (world.Progress.phase[HERO] === Phase.fight) Offers.count[HERO] = 0;
  else if (!isShop(world)) leaveIfNothingIsLeft(world);
}

/** A potion that finds no slot is offered as a swap. */
function dropPotion(world: World, id: string): void {
  if (hasRoomForPotion(world)) gainPotion(world, POTIONS.code(id));
  else addOffer(world, POTION_GOODS[POTIONS.code(id)]);
}

function claimBossPotion(world: World, { potion }: CommandOf<'reward'>): void {
  openOffers(world, Phase.potionSwap);
  dropPotion(world, `major_${potion}`);
  if (randomBelow(world.Random.streams, Stream.loot, 2) === 0) dropPotion(world, randomPotion(world).id);
  leaveIfNothingIsLeft(world);
}

/** Carries out what the hero chose: a path, an offer, a trade, or to walk on. */
export function choicesSystem(world: World): void {
  const { command } = world.pending;
  if (command === null) return;
  const { kind } = command;
  if (kind === 'travel') gainLevel(world, world.Progress.level[HERO] + 1, command.lane);
  else if (kind === 'take') take(world, command);
  else if (kind === 'sell') sell(world, command);
  else if (kind === 'reroll') reroll(world);
  else if (kind === 'reward') claimBossPotion(world, command);
  else request(world, Step.leave);
}
