import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import type { Aura } from '../../content/aura.ts';
import { ENCHANTMENTS, PLAIN } from '../../content/enchantments.ts';
import { MARKS } from '../../content/marks.ts';
import { POTIONS } from '../../content/potions.ts';
import { type Rarity, RELICS } from '../../content/relics.ts';
import { faceName, rankOf, suitOf, UNSEEN } from '../../rules/cards.ts';
import type { Icon } from '../../rules/catalog.ts';
import { STANDING_COUNTERS } from '../../rules/counters.ts';
import type { Measure } from '../../rules/effect-phrases.ts';
import { describeEffects, effectsPhrase } from '../../rules/effect-phrases.ts';
import type { Effect } from '../../rules/effects.ts';
import { Role } from '../../rules/effects.ts';
import { MARK_IDS, Mark } from '../../rules/marks.ts';
import { formatFactor, formatNumber, sentence } from '../../rules/phrases.ts';
import type { Rulebook } from '../../rules/triggers.ts';
import { countOf } from '../../systems/shared/counting.ts';
import { amountOf } from '../../systems/shared/effects.ts';
import { factorOf } from '../../systems/shared/interpreter.ts';
import { isShop } from '../../systems/shared/offers.ts';
import { isFaceDown } from '../../systems/shared/piles.ts';
import { markOf } from '../../systems/shared/reading.ts';
import { sellPrice } from '../../systems/shared/shops.ts';
import { ruleLines } from './rule-lines.ts';

/** Anything with an icon and a tooltip. */
export interface ItemView {
  id: string;
  name: string;
  icon: Icon;
  lines: string[];
  lore?: string;
  rarity?: Rarity;
  /** What a relic that grows or counts is worth right now, such as "×1.6". */
  counter?: string;
  /** Why it does nothing at the moment. */
  disabled?: string;
  /** Only while there is somebody to sell it to. */
  sellPrice?: number;
}

export interface CardView {
  /** The card's place in the deck, which names it for as long as a fight lasts. Below zero while it is face down. */
  index: number;
  name: string;
  rank: number;
  suit: number;
  enchantment: ItemView | null;
  mark: ItemView | null;
  /** Its rank and suit are then `UNSEEN`. */
  faceDown: boolean;
}

export function measureFor(world: World, owner: number): Measure {
  return (effect) => amountOf(world, effect, owner);
}

function heroLines(world: World, { rules }: Rulebook): string[] {
  return ruleLines(rules, measureFor(world, HERO), 'hero');
}

export function auraView(world: World, { id, name, icon, lore, rulebook }: Aura): ItemView {
  return { id, name, icon, lore, lines: heroLines(world, rulebook) };
}

export function relicView(world: World, kind: number): ItemView {
  const { id, name, icon, lore, rarity, rulebook } = RELICS.all[kind];
  return { id, name, icon, lore, rarity, lines: heroLines(world, rulebook) };
}

function counterOf(world: World, relic: number): string | undefined {
  const { rules } = RELICS.all[world.Relic.kind[relic]].rulebook;
  const effect = rules.find(({ effect: { per } }) => STANDING_COUNTERS.some((kind) => kind === per?.of))?.effect;
  // Where the first of several copies acts for them all, it shows their whole worth.
  const copies = world.Relic.copies[relic];
  if (effect === undefined || copies === 0) return undefined;
  const count = countOf(world, world.pending.play, effect.per, relic);
  return effect.role === Role.factor
    ? formatFactor(factorOf(effect, count, copies))
    : `+${formatNumber(amountOf(world, effect, HERO) * count * copies)}`;
}

export function heldRelicView(world: World, slot: number): ItemView {
  const relic = world.relics[slot];
  return {
    ...relicView(world, world.Relic.kind[relic]),
    counter: counterOf(world, relic),
    disabled: world.Relic.swallowed[relic] === 1 ? 'Swallowed until the fight ends.' : undefined,
    sellPrice: isShop(world) ? sellPrice(world, 'relic', slot) : undefined,
  };
}

export function heldPotionView(world: World, slot: number): ItemView {
  const view = potionView(world, world.Inventory.potions[slot]);
  return isShop(world) ? { ...view, sellPrice: sellPrice(world, 'potion', slot) } : view;
}

export function potionView(world: World, code: number): ItemView {
  const { id, name, icon, kind, effect } = POTIONS.all[code];
  const lines = [describeEffects([effect], measureFor(world, HERO), 'hero')];
  return { id, name, icon, lines: kind === 'damage' ? [...lines, 'One damage potion a fight.'] : lines };
}

export function enchantmentView(world: World, code: number): ItemView {
  const { id, name, icon, rulebook, worksWhileHeld } = ENCHANTMENTS.all[code];
  const place = worksWhileHeld ? ' with this card left in your hand,' : ' with this card,';
  return {
    id,
    name,
    icon,
    lines: heroLines(world, rulebook).map((line) =>
      line.replace(', ', `${place} `).replace(/(this card.*)this card/, '$1it'),
    ),
  };
}

function markView(world: World, mark: number): ItemView {
  const { name, icon, text, ifPlayed, ifHeld } = MARKS[mark];
  const lineFor = (cause: string, effects: readonly Effect[]): string[] =>
    effects.length === 0 ? [] : [sentence(`${cause}, ${effectsPhrase(effects, measureFor(world, HERO), 'hero')}`)];
  const lines = [
    ...lineFor('if you play it', ifPlayed),
    ...lineFor('if you still hold it at the end of your turn', ifHeld),
    text,
  ];
  return { id: MARK_IDS[mark], name, icon, lines };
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
    mark: null,
    faceDown: false,
  };
}

export function handCardView(world: World, position: number): CardView {
  if (isFaceDown(world, position)) {
    return {
      index: -1 - position,
      name: 'Face-down card',
      rank: UNSEEN,
      suit: UNSEEN,
      enchantment: null,
      mark: null,
      faceDown: true,
    };
  }
  const card = world.Piles.hand[position];
  const mark = markOf(world, card);
  return { ...cardView(world, card), mark: mark === Mark.unmarked ? null : markView(world, mark) };
}
