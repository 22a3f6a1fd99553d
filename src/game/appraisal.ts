import { HERO } from '../components/entities.ts';
import { Play, Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { ACTIONS, type Action, SELECTIONS } from '../rules/poker.ts';
import { Trigger } from '../rules/triggers.ts';
import { targetAt } from '../systems/shared/fighters.ts';
import { runHeroRules } from '../systems/shared/interpreter.ts';
import { readPlay } from '../systems/shared/reading.ts';
import { aimPlay, totalOf } from '../systems/shared/scoring.ts';

/** No more than five cards can be read at once. */
const HALVES_OF_A_HAND: readonly number[] = [0b0000_1111, 0b1111_0000];

export interface BestPlay {
  cards: number;
  total: number;
}

/** Scores hands without playing them, by the very functions that the systems call. It reads the live hand, less any face-down cards. */
export class Appraiser {
  readonly #world: World;
  readonly #play: Play;

  constructor(world: World) {
    this.#world = world;
    this.#play = new Play();
    this.#play.cards = world.Piles.hand;
  }

  /** The debug tools can switch the relics off. */
  #consult(trigger: number): void {
    if ((this.#world.disabledSteps & Step.relics) === 0) runHeroRules(this.#world, this.#play, trigger);
  }

  #read(cards: number): void {
    readPlay(this.#world, this.#play, cards);
    this.#consult(Trigger.readHand);
  }

  #total(action: Action, enemy: number): number {
    this.#consult(aimPlay(this.#play, action, enemy));
    return totalOf(this.#world, this.#play, enemy, null);
  }

  /** The Block that these cards would give, or the damage that they would deal to the target. */
  total(cards: number, action: Action, target?: number): number {
    this.#read(cards);
    return this.#total(action, targetAt(this.#world, target));
  }

  /** The hand that these cards would count as, once the relics have had their say. */
  handOf(cards: number): number {
    this.#read(cards);
    return this.#play.hand;
  }

  /** Whether a relic or a wild card in the hand loosens what makes a straight or a flush. */
  get bendsHands(): boolean {
    const { Listeners, Piles } = this.#world;
    if (Listeners.relics[Trigger.readHand] === 0 && (Listeners.cards[HERO] & (1 << Trigger.readHand)) === 0)
      return false;
    return HALVES_OF_A_HAND.some((half) => {
      this.#read(half & ((1 << Piles.handCount[HERO]) - 1));
      return (this.#play.bends | this.#play.wilds) !== 0;
    });
  }

  /** The best hand among any `cards` of the deck, as relics and marks have it read, before a relic raises it. */
  bestHandAmong(cards: Uint16Array, selections: readonly number[]): number {
    const play = this.#play;
    let best = 0;
    play.cards = cards;
    for (let index = 0; index < selections.length; index++) {
      readPlay(this.#world, play, selections[index], true);
      this.#consult(Trigger.readHand);
      best = Math.max(best, play.natural);
    }
    play.cards = this.#world.Piles.hand;
    return best;
  }

  /** The highest total for one action, among some ways to choose from the hand. The first wins a tie. */
  bestOf(selections: readonly number[], action: Action, target?: number): BestPlay {
    const enemy = targetAt(this.#world, target);
    const best: BestPlay = { cards: 0, total: -1 };
    for (let index = 0; index < selections.length; index++) {
      this.#read(selections[index]);
      const total = this.#total(action, enemy);
      if (total <= best.total) continue;
      best.total = total;
      best.cards = selections[index];
    }
    return best;
  }

  /** The highest total for each action, over every way to choose from the hand. */
  bestPlays(target?: number): Record<Action, BestPlay> {
    const enemy = targetAt(this.#world, target);
    const best = ACTIONS.map((): BestPlay => ({ cards: 0, total: -1 }));
    for (const cards of SELECTIONS[this.#world.Piles.handCount[HERO]]) {
      this.#read(cards);
      for (let action = 0; action < ACTIONS.length; action++) {
        const total = this.#total(ACTIONS[action], enemy);
        if (total <= best[action].total) continue;
        best[action].total = total;
        best[action].cards = cards;
      }
    }
    return { attack: best[0], defend: best[1], special: best[2] };
  }
}
