import { RANK_IDS, RANK_NAMES, SUIT_IDS, SUIT_NAMES } from '../rules/cards.ts';
import { catalog, type Icon } from '../rules/catalog.ts';
import { charges, type Effect, heal } from '../rules/effects.ts';
import { HANDS } from '../rules/poker.ts';
import { AURAS } from './auras.ts';
import { BARGAINS, PACTS, UPGRADES } from './deals.ts';
import { ENCHANTMENTS, PLAIN } from './enchantments.ts';
import type { Choice } from './events.ts';
import { EVENTS } from './events.ts';
import { POTIONS } from './potions.ts';
import { RELICS } from './relics.ts';
import { TUNING } from './tuning.ts';

export type DeckChange = 'remove' | 'copy' | 'rerank' | 'resuit' | 'enchant';
export type GoodKind = 'relic' | 'potion' | 'mastery' | 'boon' | DeckChange;

export type OfferGroup = 'goods' | 'upgrade' | 'pact';

/** Anything that a reward, shop, campfire or event can offer. */
export interface Good {
  readonly id: string;
  readonly kind: GoodKind;
  readonly group: OfferGroup;
  readonly name: string;
  readonly icon: Icon;
  /** The code of the relic, potion, hand, rank, suit or enchantment. For a boon, the aura that is its price. */
  readonly item: number;
  /** Before the tier's multiplier. */
  readonly price: number;
  /** How many cards a deck change may be used on. Zero for everything else. */
  readonly cards: number;
  readonly effects: readonly Effect[];
  readonly leadsTo: string | null;
}

type Details = Partial<Pick<Good, 'group' | 'item' | 'price' | 'cards' | 'effects' | 'leadsTo'>>;

function good(id: string, kind: GoodKind, name: string, icon: Icon, details: Details): Good {
  const { group = 'goods', item = 0, price = 0, cards = 0, effects = [], leadsTo = null } = details;
  return { id, kind, group, name, icon, item, price, cards, effects, leadsTo };
}

function boon(family: string, choice: Choice, group: OfferGroup = 'goods'): Good {
  return good(`${family}:${choice.id}`, 'boon', choice.label, choice.icon, { ...choice, group });
}

export const SUIT_ICONS: readonly Icon[] = ['gi:flame', 'gi:water-drop', 'gi:peaks', 'gi:tornado'];

export const GOODS = catalog<Good>([
  good('rest', 'boon', 'Rest', 'gi:night-sleep', { effects: [heal(0.35, 'health')] }),
  good('chant', 'boon', 'Chant', 'gi:gong', { effects: [charges(2)] }),
  good('remove', 'remove', 'Let Go', 'gi:card-burn', { price: 30, cards: 2 }),
  good('copy', 'copy', 'Twin', 'gi:card-draw', { price: 14, cards: 1 }),
  ...RANK_IDS.map((rank, item) =>
    good(`rerank:${rank}`, 'rerank', `Make ${RANK_NAMES[item]}s`, 'gi:up-card', { item, price: 16, cards: 2 }),
  ),
  ...SUIT_IDS.map((suit, item) =>
    good(`resuit:${suit}`, 'resuit', `Dye in ${SUIT_NAMES[item]}`, SUIT_ICONS[item], { item, price: 16, cards: 2 }),
  ),
  ...ENCHANTMENTS.all.flatMap(({ id, name, icon }, item) =>
    item === PLAIN ? [] : good(`enchant:${id}`, 'enchant', `${name} Cards`, icon, { item, price: 20, cards: 2 }),
  ),
  ...HANDS.map(({ id, name }, item) =>
    good(`mastery:${id}`, 'mastery', `${name} Mastery`, 'gi:laurels', { item, price: 20 }),
  ),
  ...POTIONS.all.map(({ id, name, icon, price }, item) => good(`potion:${id}`, 'potion', name, icon, { item, price })),
  ...RELICS.all.map(({ id, name, icon, rarity }, item) =>
    good(`relic:${id}`, 'relic', name, icon, { item, price: TUNING.relicPrices[rarity] }),
  ),
  ...EVENTS.all.flatMap((event) => event.choices.map((choice) => boon(event.id, choice))),
  ...UPGRADES.map((upgrade) => boon('upgrade', upgrade, 'upgrade')),
  ...BARGAINS.map((bargain) => boon('bargain', bargain, 'pact')),
  ...PACTS.map(({ reward, price: { id, name, icon } }) =>
    good(id, 'boon', name, icon, { group: 'pact', effects: reward, item: AURAS.code(id) }),
  ),
]);

export const UPGRADE_GOODS = UPGRADES.map(({ id }) => GOODS.code(`upgrade:${id}`));
export const BARGAIN_GOODS = BARGAINS.map(({ id }) => GOODS.code(`bargain:${id}`));
export const PACT_GOODS = PACTS.map(({ price }) => GOODS.code(price.id));

/** The codes of every good of one kind, in the order of their items. */
export function goodsOfKind(kind: GoodKind): readonly number[] {
  return GOODS.all.flatMap((each, code) => (each.kind === kind ? code : []));
}
