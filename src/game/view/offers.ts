import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { AURAS, NO_AURA } from '../../content/auras.ts';
import type { OfferGroup } from '../../content/goods.ts';
import { GOODS, type Good, type GoodKind } from '../../content/goods.ts';
import { RANK_NAMES, SUIT_NAMES } from '../../rules/cards.ts';
import { describeEffects } from '../../rules/effect-phrases.ts';
import { formatFactor, plural } from '../../rules/phrases.ts';
import { HANDS } from '../../rules/poker.ts';
import { hasRoomForPotion, hasRoomForRelic } from '../../systems/shared/belongings.ts';
import { goodAt, isUnderWay, priceAt, RELIC_CHOICES } from '../../systems/shared/offers.ts';
import { masteryMultiplier } from '../../systems/shared/scoring.ts';
import { waysToTake } from '../legal-commands.ts';
import { whyIllegal } from '../legality.ts';
import { auraView, enchantmentView, type ItemView, measureFor, potionView, relicView } from './items.ts';

export interface OfferView extends ItemView {
  index: number;
  kind: GoodKind;
  /** A rest area has all three, and allows one upgrade and one pact. A bargain in a fight is a pact too. */
  group: OfferGroup;
  price: number;
  /** How many more times it can be taken. */
  uses: number;
  /** A deck change that has been paid for and used on some of its cards. */
  isUnderWay: boolean;
  /** What the player must also choose in order to take it. */
  needs: 'card' | 'relicSlot' | 'potionSlot' | null;
  objection: string | null;
}

function boonLines(world: World, { effects, leadsTo, item }: Good): string[] {
  const lines = effects.length > 0 ? [describeEffects(effects, measureFor(world, HERO), 'hero')] : [];
  if (item !== NO_AURA)
    return [...lines, ...auraView(world, AURAS.all[item]).lines.map((line) => `Against the next boss: ${line}`)];
  if (leadsTo === null) return lines;
  if (leadsTo === 'relics') return [...lines, `Choose one of ${RELIC_CHOICES} relics.`];
  if (leadsTo === 'rareRelics') return [...lines, `Choose one of ${RELIC_CHOICES} rare relics.`];
  const next = GOODS.all[GOODS.code(leadsTo)];
  const heading = next.cards > 0 ? [] : [`Take ${next.name}.`];
  return [...lines, ...heading, ...linesOf(world, next, next.cards)];
}

function linesOf(world: World, good: Good, uses: number): string[] {
  const cards = `up to ${plural(uses, 'card')}`;
  switch (good.kind) {
    case 'relic':
      return relicView(world, good.item).lines;
    case 'potion':
      return potionView(world, good.item).lines;
    case 'boon':
      return boonLines(world, good);
    case 'mastery': {
      const level = world.Mastery.level[good.item];
      const played = world.Mastery.played[good.item];
      const [now, next] = [level, level + 1].map((each) => formatFactor(masteryMultiplier(good.item, each)));
      return [
        `${HANDS[good.item].name} damage goes from ${now} to ${next}.`,
        played === 0 ? 'It has dealt no damage yet.' : `It has struck ${plural(played, 'time')} this run.`,
      ];
    }
    case 'remove':
      return [`Remove ${cards} from your deck.`];
    case 'copy':
      return [`Add a copy of ${cards} to your deck.`];
    case 'rerank':
      return [`Turn ${cards} into ${RANK_NAMES[good.item]}s.`];
    case 'resuit':
      return [`Change the suit of ${cards} to ${SUIT_NAMES[good.item]}.`];
    case 'enchant':
      return [`Enchant ${cards}.`, ...enchantmentView(world, good.item).lines];
  }
}

function needsOf(world: World, good: Good): OfferView['needs'] {
  if (good.cards > 0) return 'card';
  if (good.kind === 'relic' && !hasRoomForRelic(world)) return 'relicSlot';
  return good.kind === 'potion' && !hasRoomForPotion(world) ? 'potionSlot' : null;
}

export function offerView(world: World, index: number): OfferView {
  const good = goodAt(world, index);
  const uses = world.Offers.uses[index];
  const objections = waysToTake(world, index).map((command) => whyIllegal(world, command));
  return {
    ...(good.kind === 'relic' ? relicView(world, good.item) : null),
    id: good.id,
    name: good.name,
    icon: good.icon,
    lines: linesOf(world, good, uses || good.cards),
    index,
    kind: good.kind,
    group: good.group,
    price: priceAt(world, index),
    uses,
    isUnderWay: isUnderWay(world, index),
    needs: needsOf(world, good),
    objection: objections.includes(null) ? null : objections[0],
  };
}
