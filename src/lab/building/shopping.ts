import { type Command, type CommandOf, type Game, type Good, Imagination, type Sight } from '../../game/index.ts';
import { cardFits, deckQuality } from './deck.ts';
import { type Form, formOf } from './sparring.ts';
import { formGain, GINTO, purseWorth } from './worth.ts';

export interface Taste {
  /** Practice fights for each build tried. */
  readonly bouts: number;
  readonly wants: (good: Good) => boolean;
}

type Take = CommandOf<'take'>;

const LEAVE: Command = { kind: 'leave' };
/** Practice cannot show what a relic does between fights, so one in a free slot gets the benefit of the doubt. */
const FREE_SLOT_BONUS = 0.02;
/** The best of several unseen goods is worth more than its price. */
const PICK_OF_THE_LOT = 1.5;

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

  #buildGain(after: Game, bouts: number): number {
    const { level } = this.#game.sight;
    this.#form ??= formOf(this.#game, level, this.#taste.bouts);
    return formGain(this.#form, formOf(after, level, bouts), level);
  }

  /** Only the card that fits best or worst can be the right one to change. */
  #waysToChangeDeck(offer: number): Take[] {
    const fits = cardFits(this.#game.sight);
    const isLegal = (card: number): boolean => this.#game.whyIllegal({ kind: 'take', offer, card }) === null;
    return [fits, fits.map((fit) => -fit)].map((order) => ({ kind: 'take', offer, card: bestIndex(order, isLegal) }));
  }

  /** Found once, by putting the first relic on offer in each slot in turn, with the shortest of practices. */
  #slotToGiveUp(offer: number): number | undefined {
    const { relicCount, level } = this.#game.sight;
    if (this.#weakestRelic !== undefined) return this.#weakestRelic;
    const forms = Array.from({ length: relicCount }, (_, replace) =>
      formOf(this.#after({ kind: 'take', offer, replace }), level, Math.min(2, this.#taste.bouts)),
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
    let gain = purseWorth(sight) - this.#purse + sight.maxHp / before.maxHp - 1;
    // Mastery may change the plan, and the deck is no better or worse for that.
    if (good.kind !== 'mastery') gain += (deckQuality(sight) - this.#deck) * before.usesLeft(take.offer);
    if (good.leadsTo !== null) gain += followUpWorth(sight, this.#taste);
    if (sight.relicCount > before.relicCount) gain += FREE_SLOT_BONUS;
    const changesBuild = good.kind === 'relic' || good.kind === 'mastery' || sight.relicCount !== before.relicCount;
    return changesBuild ? gain + this.#buildGain(after, this.#taste.bouts) : gain;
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

/** Takes the offer that gains the most, or leaves when none gains anything. */
export function shop(game: Game, taste: Taste): Command {
  const shopper = new Shopper(game, taste);
  let best: Command = LEAVE;
  let bestGain = game.whyIllegal(LEAVE) === null ? 0 : Number.NEGATIVE_INFINITY;
  for (const [offer, good] of offersToWeigh(game.sight, taste)) {
    for (const take of shopper.waysToTake(offer, good)) {
      const gain = game.whyIllegal(take) === null ? shopper.gainFrom(take, good) : bestGain;
      if (gain <= bestGain) continue;
      best = take;
      bestGain = gain;
    }
  }
  return best;
}
