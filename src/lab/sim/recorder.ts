import { BUILDS, type Relic } from '../../content/relics.ts';
import { type Command, fingerprint, floorOf, Game, HERO_KEY, type Sight, TIER_IDS } from '../../game/index.ts';
import { count, emptyTally, type FloorTally, type Tally, THOUSANDTHS } from './tally.ts';

/** A single relic of a build is luck, not a plan. */
const FEWEST_RELICS_IN_A_BUILD = 2;
/** Short enough for the sum over a billion runs to stay exact. */
const DIGEST_DIGITS = 5;

export function heldRelics(sight: Sight): Relic[] {
  return Array.from({ length: sight.relicCount }, (_, slot) => sight.relic(slot));
}

/** The build with the most relics here. A tie goes to the one that was begun first. */
function buildOf(relics: readonly Relic[]): string {
  let best = { name: 'None', size: FEWEST_RELICS_IN_A_BUILD - 1 };
  for (const relic of relics) {
    const [name, members] = Object.entries(BUILDS).find(([, build]) => build.includes(relic)) ?? ['None', []];
    const size = relics.filter((held) => members.includes(held)).length;
    if (size > best.size) best = { name, size };
  }
  return best.name;
}

/** Submits the commands of one run after another, and tallies what comes of them. */
export class Recorder {
  readonly #game: Game;
  /** Events are slow, so runs go without. The fatal command alone is played again on this copy, to learn the cause. */
  readonly #before = new Game();
  #lastCommand: Command = { kind: 'leave' };
  #tally = emptyTally();
  #isFighting = false;
  #damagingHands = 0;

  constructor(game: Game) {
    this.#game = game;
  }

  get #floor(): FloorTally {
    return this.#tally.floors[floorOf(this.#game.sight.level) - 1];
  }

  /** Hands over what has been recorded, and starts afresh. */
  takeTally(): Tally {
    const tally = this.#tally;
    this.#tally = emptyTally();
    return tally;
  }

  arrive(): void {
    const { level, pps, tier } = this.#game.sight;
    const tally = this.#tally.levels[level - 1];
    tally.arrivals++;
    tally.pps += Math.round(pps * THOUSANDTHS);
    count(tally.tiers, TIER_IDS[tier]);
  }

  submit(command: Command): void {
    const { sight } = this.#game;
    if (!this.#isFighting && sight.phase === 'fight') this.#openFight();
    if (command.kind === 'play' && sight.room === 'boss') {
      if (command.action !== 'defend') this.#damagingHands++;
      this.#floor.bossTurns++;
      this.#floor.bossThreat += Math.round((sight.incomingDamage / sight.maxHp) * THOUSANDTHS);
    }
    this.#before.copy(this.#game);
    this.#lastCommand = command;
    this.#game.submitQuietly(command);
    if (this.#isFighting && sight.phase !== 'fight') this.#closeFight();
  }

  #openFight(): void {
    const { sight } = this.#game;
    this.#isFighting = true;
    this.#damagingHands = 0;
    count(this.#tally.fightsByTier, TIER_IDS[sight.tier]);
    if (sight.room !== 'boss') return;
    this.#floor.bossFights++;
    this.#floor.bossHits += Math.round((sight.maxHp / sight.bossDamage) * THOUSANDTHS);
  }

  #closeFight(): void {
    const { room, turn, phase } = this.#game.sight;
    this.#isFighting = false;
    if (room === 'boss' && phase !== 'defeat') count(this.#floor.bossHands, this.#damagingHands);
    if (room !== 'boss' && room !== 'elite') count(this.#floor.fightTurns, turn);
  }

  #causeOfDeath(): string {
    const events = this.#before.submit(this.#lastCommand);
    const blow = events.findLast((event) => event.type === 'damage' && event.who.key === HERO_KEY && event.amount > 0);
    return blow?.type === 'damage' ? blow.source : 'Unknown';
  }

  closeRun(seed: string, commands: number): void {
    const { sight } = this.#game;
    const tally = this.#tally;
    const state = [seed, commands, sight.level, sight.hp, sight.ginto, sight.damageDealt].join();
    this.#isFighting = false;
    tally.runs++;
    tally.commands += commands;
    tally.digest += Number.parseInt(fingerprint(state).slice(0, DIGEST_DIGITS), 16);
    if (sight.phase === 'victory') {
      const relics = heldRelics(sight);
      tally.wins++;
      count(tally.winningBuilds, buildOf(relics));
      for (const { id } of new Set(relics)) count(tally.winningRelics, id);
      return;
    }
    count(tally.lossesByLevel, sight.level);
    if (sight.phase === 'defeat') count(tally.causesOfDeath, this.#causeOfDeath());
    else tally.stalled++;
  }
}
