import { type Command, type CommandOf, type Game, type Good, Imagination, type Sight } from '../../game/index.ts';
import { cardFits, deckQuality } from './deck.ts';
import { type Form, formOf } from './sparring.ts';
import { formGain, GINTO, masteryGain, purseWorth } from './worth.ts';

export interface Taste {
  /** Practice fights for each build tried. */
  readonly bouts: number;
  /** Whether it sells what it is about to replace, and rerolls with Ginto to spare. */
  readonly haggles: boolean;
  readonly wants: (good: Good) => boolean;
}

type Take = CommandOf<'take'>;

const LEAVE: Command = { kind: 'leave' };
const REROLL: Command = { kind: 'reroll' };
/** Practice cannot show what a relic does between fights, so one in a free slot gets the benefit of the doubt. */
const FREE_SLOT_BONUS = 0.02;
/** The best of several unseen goods is worth more than its price. */
const PICK_OF_THE_LOT = 1.5;

/** Enough for a reroll, and for a relic that it may turn up. */
const GINTO_TO_SPARE = 70;

/** The groups do not compete, so each is settled before the next is weighed. */
const GROUPS: readonly Good['group'][] = ['upgrade', 'goods', 'pact'];

const imagination = new Imagination();

/** The place of the highest number, among those allowed, or undefined. */
function bestIndex(values: readonly number[], isAllowed: (index: number) => boolean = () => true): number | undefined {
  let best: number | undefined;
  for (let index = 0; index < values.length; index++) {
    if ((best === undefined || values[index] > values[best]) && isAllowed(index)) best = index;
  }
  return best;
}

/** What an event's choice has opened, by its dearest good. */
function followUpWorth(sight: Sight, taste: Taste): number {
  let dearest = 0;
  for (let offer = 0; offer < sight.offerCount; offer++) {
    const good = sight.affordable(offer);
    if (good !== null && taste.wants(good)) dearest = Math.max(dearest, good.price);
  }
  return PICK_OF_THE_LOT * GINTO * dearest;
}

/** Weighs one room's offers by taking each in imagination. What several offers share is worked out once. */
class Shopper {
  readonly #game: Game;
  readonly #taste: Taste;
  readonly #purse: number;
  readonly #deck: number;
  #form: Form | undefined;
  #weakestRelic: number | undefined;

  constructor(game: Game, taste: Taste) {
    this.#game = game;
    this.#taste = taste;
    this.#purse = purseWorth(game.sight);
    this.#deck = deckQuality(game.sight);
  }

  #after(take: Take): Game {
    const imagined = imagination.suppose(this.#game, 0);
    imagined.submitQuietly(take);
    return imagined;
  }

  #currentForm(): Form {
    this.#form ??= formOf(this.#game, this.#game.sight.level, this.#taste.bouts);
    return this.#form;
  }

  /** Only the card that fits best or worst can be the right one to change. */
  #waysToChangeDeck(offer: number): Take[] {
    const fits = cardFits(this.#game.sight);
    const isLegal = (card: number): boolean => this.#game.whyIllegal({ kind: 'take', offer, card }) === null;
    return [fits, fits.map((fit) => -fit)].map((order) => ({ kind: 'take', offer, card: bestIndex(order, isLegal) }));
  }

  /** Found once, by putting the first relic on offer in each slot in turn, for one practice fight. */
  #slotToGiveUp(offer: number): number | undefined {
    const { relicCount, level } = this.#game.sight;
    if (this.#weakestRelic !== undefined) return this.#weakestRelic;
    const forms = Array.from({ length: relicCount }, (_, replace) =>
      formOf(this.#after({ kind: 'take', offer, replace }), level, 1),
    );
    this.#weakestRelic = bestIndex(forms.map((form) => formGain(forms[0], form, level)));
    return this.#weakestRelic;
  }

  waysToTake(offer: number, good: Good): Take[] {
    const { sight } = this.#game;
    if (good.cards > 0) return this.#waysToChangeDeck(offer);
    if (good.kind === 'relic' && !sight.hasRoomForRelic)
      return [{ kind: 'take', offer, replace: this.#slotToGiveUp(offer) }];
    if (good.kind === 'potion' && !sight.hasRoomForPotion)
      return Array.from({ length: sight.potionCount }, (_, replace) => ({ kind: 'take', offer, replace }));
    return [{ kind: 'take', offer }];
  }

  gainFrom(take: Take, good: Good): number {
    const before = this.#game.sight;
    const after = this.#after(take);
    const { sight } = after;
    const { level } = before;
    const gain = purseWorth(sight) - this.#purse + (good.leadsTo === null ? 0 : followUpWorth(sight, this.#taste));
    if (good.kind === 'mastery') return gain + masteryGain(this.#currentForm(), good.item, before.mastery(good.item));

    const uses = before.usesLeft(take.offer);
    if (
      good.kind === 'relic' ||
      good.kind === 'enchant' ||
      good.group === 'pact' ||
      sight.schooling > before.schooling
    ) {
      const practised = formGain(this.#currentForm(), formOf(after, level, this.#taste.bouts), level);
      return gain + uses * practised + (sight.relicCount > before.relicCount ? FREE_SLOT_BONUS : 0);
    }
    return gain + uses * (deckQuality(sight) - this.#deck) + sight.maxHp / before.maxHp - 1;
  }
}

/** The rest of a deck change that has been paid for comes before anything new. */
function offersToWeigh(sight: Sight, taste: Taste): [offer: number, good: Good][] {
  const offers: [number, Good][] = [];
  for (let offer = 0; offer < sight.offerCount; offer++) {
    const good = sight.affordable(offer);
    if (good === null || !taste.wants(good)) continue;
    if (sight.usesLeft(offer) < good.cards) return [[offer, good]];
    offers.push([offer, good]);
  }
  return offers;
}

function bestTake(shopper: Shopper, game: Game, offers: readonly [number, Good][]): Take | null {
  let best: Take | null = null;
  let bestGain = 0;
  for (const [offer, good] of offers) {
    for (const take of shopper.waysToTake(offer, good)) {
      const gain = game.whyIllegal(take) === null ? shopper.gainFrom(take, good) : 0;
      if (gain <= bestGain) continue;
      best = take;
      bestGain = gain;
    }
  }
  return best;
}

/** Where there is a buyer, it is better to sell a relic than to drop it. */
function haggle(game: Game, take: Take | null): Command | null {
  if (take === null) return game.sight.ginto >= GINTO_TO_SPARE ? REROLL : null;
  const dropsRelic = take.replace !== undefined && game.sight.affordable(take.offer)?.kind === 'relic';
  return dropsRelic ? { kind: 'sell', item: 'relic', slot: take.replace } : null;
}

/** Takes the offer that gains the most, or leaves when none gains anything. */
export function shop(game: Game, taste: Taste): Command {
  const shopper = new Shopper(game, taste);
  const offers = offersToWeigh(game.sight, taste);
  let take: Take | null = null;
  for (const group of GROUPS)
    take ??= bestTake(
      shopper,
      game,
      offers.filter(([, good]) => good.group === group),
    );
  const deal = taste.haggles ? haggle(game, take) : null;
  return deal !== null && game.whyIllegal(deal) === null ? deal : (take ?? LEAVE);
}
