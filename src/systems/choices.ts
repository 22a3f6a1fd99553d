import { HERO, NOBODY } from '../components/entities.ts';
import { Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { GOODS, type Good } from '../content/goods.ts';
import { POTIONS } from '../content/potions.ts';
import { faceOf, rankOf, suitOf } from '../rules/cards.ts';
import type { CommandOf } from '../rules/commands.ts';
import { randomBelow, Stream } from '../rules/random.ts';
import { Phase } from '../rules/run.ts';
import { addCard, gainPotion, gainRelic, hasRoomForPotion, indexCards, removeCard } from './shared/belongings.ts';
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
  rollRelic,
} from './shared/offers.ts';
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

function grant(world: World, good: Good, { card, replace }: CommandOf<'take'>): void {
  if (good.kind === 'relic') gainRelic(world, good.item, replace);
  else if (good.kind === 'potion') gainPotion(world, good.item, replace);
  else if (good.kind === 'boon') queueEffects(world, good.effects, HERO, NOBODY);
  else if (card !== undefined) changeDeck(world, good, world.cards[card]);
  else {
    world.Mastery.level[good.item]++;
    world.log?.push({ type: 'gain', name: good.name });
  }
}

function followUp(world: World, leadsTo: string): void {
  if (leadsTo === 'relics') {
    offerRelics(world, rollRelic);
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

function take(world: World, command: CommandOf<'take'>): void {
  const { Offers } = world;
  const good = goodAt(world, command.offer);
  world.Inventory.ginto[HERO] -= priceAt(world, command.offer);
  Offers.price[command.offer] = 0;
  const usesLeft = Offers.uses[command.offer] - 1;
  const isOneChoice = !isShop(world) && world.Progress.phase[HERO] !== Phase.potionSwap;
  if (isOneChoice) Offers.uses.fill(0);
  Offers.uses[command.offer] = usesLeft;

  grant(world, good, command);
  if (good.leadsTo !== null) followUp(world, good.leadsTo);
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

/** Carries out what the hero chose between fights: a path, an offer, or to walk on. */
export function choicesSystem(world: World): void {
  const { command } = world.pending;
  if (command?.kind === 'travel') gainLevel(world, world.Progress.level[HERO] + 1, command.lane);
  else if (command?.kind === 'take') take(world, command);
  else if (command?.kind === 'reward') claimBossPotion(world, command);
  else request(world, Step.leave);
}
