import { type Command, type Game, Imagination, type Sight } from '../../game/index.ts';
import { instinct } from './instinct.ts';

/** A fight that is still open after this many commands is judged as it stands. */
const LONGEST_FUTURE = 40;

// A future's worth is counted in full health bars.
const SURVIVAL = 1;
/** A boss's fall heals the hero fully, so there her HP counts only as a margin of safety. */
const HEALTH_AGAINST_A_BOSS = 0.4;
const CHARGE = 0.025;
const POTION_BY_PRICE = 0.005;

const imagination = new Imagination();

/** How a fight might end. */
export interface Future {
  survives: boolean;
  /** As a share of max HP. */
  health: number;
  worth: number;
}

function supplies(sight: Sight): number {
  let worth = CHARGE * sight.charges;
  for (let slot = 0; slot < sight.potionCount; slot++) worth += POTION_BY_PRICE * sight.potion(slot).price;
  return worth;
}

/** The state just after a command, in one imagined future. The next call here overwrites it. */
export function imagineAfter(game: Game, command: Command, sample: number): Game {
  const imagined = imagination.suppose(game, sample);
  imagined.submitQuietly(command);
  return imagined;
}

/** Submits `command` in imagination, then plays the fight out by instinct. */
export function foresee(game: Game, command: Command, sample: number): Future {
  const imagined = imagineAfter(game, command, sample);
  const { sight } = imagined;
  for (let step = 0; step < LONGEST_FUTURE && sight.outcome === 'open'; step++) {
    imagined.submitQuietly(instinct(imagined));
  }
  const health = sight.hp / sight.maxHp;
  // Wounds dealt still count in a defeat, since a second wind finds the enemies as they were left.
  const unfinished = sight.toKillAll / game.sight.toKillAll;
  const victory = sight.outcome === 'won' ? SURVIVAL : -unfinished / 2;
  const worth = victory + health * (sight.room === 'boss' ? HEALTH_AGAINST_A_BOSS : 1) + supplies(sight);
  return { survives: health > 0, health, worth };
}

/**
 * Tries every option against the same dice, in rounds. After each round the worse half drop out, so most samples go
 * to the closest contest. The earlier option wins a tie.
 */
export function bestByForesight(game: Game, options: readonly Command[], samplesPerRound: number): Command {
  let field = options.map((command) => ({ command, worth: 0 }));
  for (let first = 0; field.length > 1; first += samplesPerRound) {
    for (const option of field) {
      for (let sample = first; sample < first + samplesPerRound; sample++) {
        option.worth += foresee(game, option.command, sample).worth;
      }
    }
    field = field.sort((one, other) => other.worth - one.worth).slice(0, Math.ceil(field.length / 2));
  }
  return field[0].command;
}
