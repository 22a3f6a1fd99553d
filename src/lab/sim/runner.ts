import { type Command, Game } from '../../game/index.ts';
import { BOTS } from '../bots.ts';
import { heldRelics, Recorder } from './recorder.ts';
import type { Grant, Setup } from './study.ts';
import type { Tally } from './tally.ts';

/** In Story mode a weak bot may neither win nor lose, ever. A whole run takes a few thousand commands. */
const MOST_COMMANDS = 50_000;

export interface Ending {
  readonly won: boolean;
  readonly level: number;
}

export interface Batch {
  readonly tally: Tally;
  /** In the order of the seeds. */
  readonly endings: readonly Ending[];
  /** For each gift, by seed: how the run ended with it. Null if the run was over before the gift came. */
  readonly gifted: readonly (readonly (Ending | null)[])[];
}

const game = new Game();
const branch = new Game();
const recorder = new Recorder(game);

function grant(to: Game, { relic, level }: Grant): void {
  // A second copy would measure something that no shop offers.
  if (level !== to.sight.level || heldRelics(to.sight).some(({ id }) => id === relic)) return;
  const command: Command = { kind: 'debug', edit: { kind: 'grantRelic', id: relic } };
  if (to.whyIllegal(command) === null) to.submitQuietly(command);
}

function endingOf({ sight }: Game): Ending {
  return { won: sight.phase === 'victory', level: sight.level };
}

/** Bots have no memory, so a run with a gift can branch off the plain one, and the levels that they share are played once. */
function playBranch({ bot, grants = [] }: Setup, gift: Grant, commandsLeft: number): Ending {
  const { sight } = branch.copy(game);
  grant(branch, gift);
  for (let left = commandsLeft; left > 0 && !sight.hasEnded; left--) {
    const { level } = sight;
    branch.submitQuietly(BOTS[bot](branch));
    if (sight.level !== level) for (const each of grants) grant(branch, each);
  }
  return endingOf(branch);
}

/** Returns how the run ended, and how it did with each gift. */
function playRecordedRun(setup: Setup, seed: string, gifts: readonly Grant[]): [Ending, (Ending | null)[]] {
  const { sight } = game;
  const bot = BOTS[setup.bot];
  const gifted: (Ending | null)[] = gifts.map(() => null);
  let level = 0;
  let commands = 0;
  game.startQuietly({ ...setup, seed });
  for (;;) {
    if (sight.level !== level) {
      level = sight.level;
      recorder.arrive();
      for (const each of setup.grants ?? []) grant(game, each);
      for (const [index, gift] of gifts.entries()) {
        if (gift.level === level) gifted[index] = playBranch(setup, gift, MOST_COMMANDS - commands);
      }
    }
    if (sight.hasEnded || commands === MOST_COMMANDS) break;
    recorder.submit(bot(game));
    commands++;
  }
  recorder.closeRun(seed, commands);
  return [endingOf(game), gifted];
}

/**
 * Plays one run on each seed, and again with each gift alone. The setup's tuning is the caller's to apply, before it
 * imports this file.
 */
export function playBatch(setup: Setup, seeds: readonly string[], gifts: readonly Grant[] = []): Batch {
  const runs = seeds.map((seed) => {
    try {
      return playRecordedRun(setup, seed, gifts);
    } catch (cause) {
      throw new Error(`${setup.bot} failed on the seed ${JSON.stringify(seed)}: ${cause}`, { cause });
    }
  });
  return {
    tally: recorder.takeTally(),
    endings: runs.map(([ending]) => ending),
    gifted: gifts.map((_, gift) => runs.map(([, endings]) => endings[gift])),
  };
}
