import { HERO } from '../components/entities.ts';
import { Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { lowestBit, roundNearest } from '../rules/arithmetic.ts';
import { DEEPEST_LEVEL, floorOf, LEVELS_PER_FLOOR } from '../rules/levels.ts';
import { randomBelow, randomBits, Stream } from '../rules/random.ts';
import { Room } from '../rules/run.ts';
import { lineOf } from '../systems/shared/fighters.ts';
import { beginFight, prepareFight } from '../systems/shared/fights.ts';
import { spawnPack } from '../systems/shared/packs.ts';
import { queueChore } from '../systems/shared/steps.ts';
import { settle } from '../systems/tick.ts';
import { Game } from './game.ts';

/** An imagined game halts at a fight's outcome or a room's door, and is never scored. */
const BEYOND_THE_ROOM = Step.score | Step.outcome | Step.leave | Step.arrive;

/** How the hero starts a practice fight: wounded, so that healing has something to heal. */
export const SPARRING_START = { health: 0.8, charges: 1 } as const;
const SPARRING_ENDURANCE = 1e4;
/** A relic that grows is bought for the floors ahead, so each practice fight ages it as much as this many. */
const FIGHTS_PER_BOUT = 3;

const dice = new Int32Array(1);

/** The same question and sample always roll the same dice, so that two options can be tried against the same luck. */
function reseed({ Random, Piles }: World, question: number, sample: number): void {
  dice[Stream.deck] = (question << 12) + sample;
  dice[Stream.deck] = randomBits(dice, Stream.deck);
  for (let stream = 0; stream < Random.streams.length; stream++) Random.streams[stream] = randomBits(dice, Stream.deck);
  Piles.stacked[HERO] = 0;
}

/** Deals the face-down cards afresh, from a draw pile that has them back and is in no telling order. */
function forgetUnseen({ Piles, Random }: World): void {
  const { cards, drawCount, faceDown, hand } = Piles;
  let unseen = drawCount[HERO];
  for (let rest = faceDown[HERO]; rest !== 0; rest &= rest - 1) cards[unseen++] = hand[lowestBit(rest)];
  cards.subarray(0, unseen).sort();
  for (let rest = faceDown[HERO]; rest !== 0; rest &= rest - 1) {
    const drawn = randomBelow(Random.streams, Stream.deck, unseen--);
    hand[lowestBit(rest)] = cards[drawn];
    cards[drawn] = cards[unseen];
  }
}

/** Tells one decision from the next, by nothing that is hidden. */
function questionOf({ Progress, Fight }: World): number {
  return (Progress.level[HERO] * 64 + Fight.turn[HERO]) * 8 + Fight.discards[HERO];
}

/** Where bots think ahead: one spare game, played by the real systems, that knows nothing of the real dice. */
export class Imagination {
  readonly #game: Game = new Game();
  /** As they stood when the last bout began. */
  readonly #notches: Int32Array = this.#game.world.Relic.notches.slice();

  constructor() {
    this.#game.world.disabledSteps = BEYOND_THE_ROOM;
  }

  /** The game as a player knows it: whatever is hidden in `real` is a guess here. */
  recall(real: Game): Game {
    const { world } = this.#game.copy(real);
    reseed(world, questionOf(world), 0);
    forgetUnseen(world);
    return this.#game;
  }

  /** One way that a recalled game might go on. Each call overwrites what the last one returned. */
  suppose(known: Game, sample: number): Game {
    const { world } = this.#game.copy(known);
    reseed(world, questionOf(world), sample);
    if (world.Piles.faceDown[HERO] !== 0) forgetUnseen(world);
    return this.#game;
  }

  #ageRelics(): void {
    const { notches } = this.#game.world.Relic;
    for (let relic = 0; relic < notches.length; relic++) {
      const cut = notches[relic] - this.#notches[relic];
      this.#notches[relic] = Math.max(0, this.#notches[relic] + FIGHTS_PER_BOUT * cut);
    }
  }

  /**
   * A practice fight for the hero of `real`, against what waits at the next boss after `level`: the boss itself on
   * even bouts, and a common pack on odd ones. The last enemy cannot be killed, so every bout runs its full length.
   * Bouts count up from 0, and relics keep growing from one to the next.
   */
  spar(real: Game, level: number, bout: number): Game {
    if (bout === 0) this.#notches.set(real.world.Relic.notches);
    else this.#ageRelics();
    const { world } = this.#game.copy(real);
    world.Relic.notches.set(this.#notches);
    const { Progress, Health, Line } = world;
    reseed(world, level, bout);
    Progress.level[HERO] = Math.min(floorOf(level + 1) * LEVELS_PER_FLOOR, DEEPEST_LEVEL);
    Progress.room[HERO] = bout % 2 === 0 ? Room.boss : Room.fight;
    world.Inventory.charges[HERO] = SPARRING_START.charges;
    Health.current[HERO] = roundNearest(SPARRING_START.health * Health.max[HERO]);
    queueChore(world, 'rescale', HERO);
    settle(world);

    prepareFight(world);
    world.Fight.pressure[HERO] = 1;
    spawnPack(world);
    beginFight(world);
    settle(world);
    // Damage that Block soaks up is not counted, and would make small gains look large.
    for (const enemy of lineOf(world)) Health.block[enemy] = 0;
    const last = Line.enemies[Line.length[HERO] - 1];
    Health.max[last] *= SPARRING_ENDURANCE;
    Health.current[last] = Health.max[last];
    return this.#game;
  }
}
