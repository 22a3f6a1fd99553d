import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import type { Good } from '../../content/goods.ts';
import { GOODS, PACT_GOODS, UPGRADE_GOODS } from '../../content/goods.ts';
import { TUNING } from '../../content/tuning.ts';
import { roundDown } from '../../rules/arithmetic.ts';
import type { CommandOf } from '../../rules/commands.ts';
import { pick, Stream } from '../../rules/random.ts';
import { Phase } from '../../rules/run.ts';
import { removePotion, removeRelic } from './belongings.ts';
import {
  addNewOffer,
  addOffer,
  isUnderWay,
  openOffers,
  POTION_GOODS,
  RELIC_GOODS,
  rollDeckChange,
  rollMastery,
  rollPotion,
  rollRelic,
  shopPrice,
} from './offers.ts';

const REMOVE = GOODS.code('remove');
const STOCK = [rollRelic, rollRelic, rollRelic, rollMastery, rollMastery, rollPotion, rollPotion];
const PACTS_ON_OFFER = 2;

/** Every shop removes cards, so its other deck change is something else. */
function rollOtherDeckChange(world: World): number {
  const code = rollDeckChange(world);
  return code === REMOVE ? rollOtherDeckChange(world) : code;
}

/** Rolls the first offers afresh. Those after them stay, and so does a deck change that is paid for and half used. */
function restock(world: World): void {
  const { count } = world.Offers;
  const before = count[HERO];
  count[HERO] = 0;
  for (const roll of STOCK) addNewOffer(world, roll);
  if (before === 0 || !isUnderWay(world, STOCK.length)) addNewOffer(world, rollOtherDeckChange);
  count[HERO] = Math.max(count[HERO], before);
}

export function openShop(world: World, phase: number): void {
  openOffers(world, phase);
  world.Offers.rerolls[HERO] = 0;
  restock(world);
  addOffer(world, REMOVE);
}

function rollPact({ Random }: World): number {
  return pick(Random.streams, Stream.loot, PACT_GOODS);
}

export function openRestArea(world: World): void {
  openShop(world, Phase.restArea);
  for (const upgrade of UPGRADE_GOODS) addOffer(world, upgrade);
  for (let made = 0; made < PACTS_ON_OFFER; made++) addNewOffer(world, rollPact);
}

export function rerollPrice(world: World): number {
  return shopPrice(world, TUNING.rerollPrice + TUNING.rerollPriceStep * world.Offers.rerolls[HERO]);
}

function goodInSlot(world: World, item: CommandOf<'sell'>['item'], slot: number): Good {
  return GOODS.all[
    item === 'relic' ? RELIC_GOODS[world.Relic.kind[world.relics[slot]]] : POTION_GOODS[world.Inventory.potions[slot]]
  ];
}

export function sellPrice(world: World, item: CommandOf<'sell'>['item'], slot: number): number {
  return roundDown(goodInSlot(world, item, slot).price * TUNING.sellShare);
}

export function sell(world: World, { item, slot }: CommandOf<'sell'>): void {
  const price = sellPrice(world, item, slot);
  world.log?.push({ type: 'sold', name: goodInSlot(world, item, slot).name, price });
  if (item === 'relic') removeRelic(world, slot);
  else removePotion(world, slot);
  world.Inventory.ginto[HERO] += price;
}

export function reroll(world: World): void {
  const price = rerollPrice(world);
  world.log?.push({ type: 'reroll', price });
  world.Inventory.ginto[HERO] -= price;
  world.Offers.rerolls[HERO]++;
  restock(world);
}
