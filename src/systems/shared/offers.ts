import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { BARGAIN_GOODS, GOODS, type Good, goodsOfKind } from '../../content/goods.ts';
import { POTIONS, POTIONS_BY_KIND, type Potion, UTILITY_POTIONS } from '../../content/potions.ts';
import { RARITIES, RELICS } from '../../content/relics.ts';
import { TUNING } from '../../content/tuning.ts';
import { roundNearest } from '../../rules/arithmetic.ts';
import { chapterOf, floorOf } from '../../rules/levels.ts';
import { HANDS } from '../../rules/poker.ts';
import { pick, pickWeighted, randomFraction, Stream } from '../../rules/random.ts';
import { Phase } from '../../rules/run.ts';
import { currentRules, hardshipsOf } from './tiers.ts';

export const RELIC_GOODS = goodsOfKind('relic');
export const POTION_GOODS = goodsOfKind('potion');
export const MASTERY_GOODS = goodsOfKind('mastery');

/** A kind is chosen first, so that thirteen ranks do not crowd out the rest. Only high ranks are worth becoming. */
const DECK_CHANGES = [
  goodsOfKind('remove'),
  goodsOfKind('copy'),
  goodsOfKind('rerank').slice(-5),
  goodsOfKind('resuit'),
  goodsOfKind('enchant'),
];

/** By hand type: how likely its mastery is on offer before the hero has played anything. */
const MASTERY_APPEAL = [0, 2, 4, 2, 4, 5, 4, 0.5, 0, 0, 0];

export const RELIC_CHOICES = 3;

export function goodAt(world: World, offer: number): Good {
  return GOODS.all[world.Offers.good[offer]];
}

/** Whether it is a deck change that has been used on some of its cards. */
export function isUnderWay(world: World, offer: number): boolean {
  const uses = world.Offers.uses[offer];
  return uses > 0 && uses < goodAt(world, offer).cards;
}

export function isShop(world: World): boolean {
  const phase = world.Progress.phase[HERO];
  return phase === Phase.shop || phase === Phase.restArea;
}

export function priceAt(world: World, offer: number): number {
  const price = world.Offers.price[offer];
  return isShop(world) ? shopPrice(world, price) : price;
}

export function shopPrice(world: World, price: number): number {
  return roundNearest(price * currentRules(world).shopPrices * hardshipsOf(world).prices);
}

export function openOffers(world: World, phase: number): void {
  world.Progress.phase[HERO] = phase;
  world.Offers.count[HERO] = 0;
}

/** Goods cost their price in a shop, and a boon does anywhere. Otherwise they are free. */
export function addOffer(world: World, code: number): void {
  const { Offers } = world;
  const good = GOODS.all[code];
  const offer = Offers.count[HERO]++;
  Offers.good[offer] = code;
  Offers.price[offer] = good.kind === 'boon' || isShop(world) ? good.price : 0;
  Offers.uses[offer] = Math.max(1, good.cards);
}

function isOffered({ Offers }: World, code: number): boolean {
  for (let offer = 0; offer < Offers.count[HERO]; offer++) if (Offers.good[offer] === code) return true;
  return false;
}

/** Rolls until it finds something that is not on offer yet. */
export function addNewOffer(world: World, roll: (world: World) => number): void {
  let code = roll(world);
  while (isOffered(world, code)) code = roll(world);
  addOffer(world, code);
}

/** By act, then by rarity: the relics that have been opened so far. The later acts' come up more often, since builds are made of them. */
const RELIC_POOLS = [1, 2, 3].map((act) =>
  RARITIES.map((rarity) =>
    RELICS.all.flatMap((relic, kind) =>
      relic.act <= act && relic.rarity === rarity
        ? Array<number>(TUNING.actWeights[relic.act - 1]).fill(RELIC_GOODS[kind])
        : [],
    ),
  ),
);

function holdsRelic({ Relic, Inventory, relics }: World, good: number): boolean {
  for (let slot = 0; slot < Inventory.relicCount[HERO]; slot++) {
    if (RELIC_GOODS[Relic.kind[relics[slot]]] === good) return true;
  }
  return false;
}

function rollRelicWith(world: World, rarityWeights: readonly number[]): number {
  const { streams } = world.Random;
  const act = Math.min(chapterOf(floorOf(world.Progress.level[HERO])), RELIC_POOLS.length);
  const pool = RELIC_POOLS[act - 1][pickWeighted(streams, Stream.loot, rarityWeights)];
  let good = pick(streams, Stream.loot, pool);
  for (let left = TUNING.rollsToAvoidACopy; left > 0 && holdsRelic(world, good); left--) {
    good = pick(streams, Stream.loot, pool);
  }
  return good;
}

export function rollRelic(world: World): number {
  return rollRelicWith(world, TUNING.rarityWeights[world.Difficulty.tier[HERO]]);
}

export function rollRareRelic(world: World): number {
  return rollRelicWith(world, TUNING.bossRarityWeights);
}

export function offerRelics(world: World, roll: (world: World) => number): void {
  openOffers(world, Phase.relicChoice);
  for (let count = 0; count < RELIC_CHOICES; count++) addNewOffer(world, roll);
}

/** A healing or a damage potion. */
export function randomPotion({ Random }: World): Potion {
  const potions = pick(Random.streams, Stream.loot, POTIONS_BY_KIND);
  return potions[pickWeighted(Random.streams, Stream.loot, TUNING.potionWeights)];
}

export function rollPotion(world: World): number {
  const { streams } = world.Random;
  const isUtility = randomFraction(streams, Stream.loot) < TUNING.utilityPotionShare;
  return POTION_GOODS[POTIONS.code((isUtility ? pick(streams, Stream.loot, UTILITY_POTIONS) : randomPotion(world)).id)];
}

export function rollBargain({ Random }: World): number {
  return pick(Random.streams, Stream.meddling, BARGAIN_GOODS);
}

export function rollDeckChange({ Random }: World): number {
  return pick(Random.streams, Stream.loot, pick(Random.streams, Stream.loot, DECK_CHANGES));
}

const masteryWeights = new Float64Array(HANDS.length);

/** Leans towards the hands that the hero plays and has mastered, so that a build can be pursued. */
export function rollMastery({ Mastery, Random }: World): number {
  for (let hand = 0; hand < HANDS.length; hand++) {
    masteryWeights[hand] = MASTERY_APPEAL[hand] + 2 * Mastery.level[hand] + Math.sqrt(Mastery.played[hand]);
  }
  return MASTERY_GOODS[pickWeighted(Random.streams, Stream.loot, masteryWeights)];
}
