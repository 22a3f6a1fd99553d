import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { ENCHANTMENTS, PLAIN } from '../../content/enchantments.ts';
import { POTIONS } from '../../content/potions.ts';
import { type Rarity, RELICS } from '../../content/relics.ts';
import { faceName, rankOf, suitOf } from '../../rules/cards.ts';
import type { Icon } from '../../rules/catalog.ts';
import { describeEffects, describeRule, type Measure } from '../../rules/phrases.ts';
import type { Rulebook } from '../../rules/triggers.ts';
import { amountOf } from '../../systems/shared/effects.ts';

/** Anything with an icon and a tooltip. */
export interface ItemView {
  id: string;
  name: string;
  icon: Icon;
  lines: string[];
  lore?: string;
  rarity?: Rarity;
}

export interface CardView {
  /** The card's place in the deck, which names it for as long as a fight lasts. */
  index: number;
  name: string;
  rank: number;
  suit: number;
  enchantment: ItemView | null;
}

export function measureFor(world: World, owner: number): Measure {
  return (effect) => amountOf(world, effect, owner);
}

export function describeRules(world: World, { rules }: Rulebook, owner: number = HERO): string[] {
  return rules.map((rule) => describeRule(rule, measureFor(world, owner), owner === HERO ? 'hero' : 'enemy'));
}

export function relicView(world: World, kind: number): ItemView {
  const { id, name, icon, lore, rarity, rulebook } = RELICS.all[kind];
  return { id, name, icon, lore, rarity, lines: describeRules(world, rulebook) };
}

export function potionView(world: World, code: number): ItemView {
  const { id, name, icon, kind, effect } = POTIONS.all[code];
  const lines = [describeEffects([effect], measureFor(world, HERO), 'hero')];
  return { id, name, icon, lines: kind === 'damage' ? [...lines, 'One damage potion a fight.'] : lines };
}

export function enchantmentView(world: World, code: number): ItemView {
  const { id, name, icon, rulebook } = ENCHANTMENTS.all[code];
  return { id, name, icon, lines: describeRules(world, rulebook).map((line) => line.replace(',', ' with this card,')) };
}

export function cardView(world: World, card: number): CardView {
  const face = world.Card.face[card];
  const enchantment = world.Card.enchantment[card];
  return {
    index: card - world.cards[0],
    name: faceName(face),
    rank: rankOf(face),
    suit: suitOf(face),
    enchantment: enchantment === PLAIN ? null : enchantmentView(world, enchantment),
  };
}
