import { type Command, Game } from '../../game/index.ts';
import { BOTS } from '../bots.ts';
import { heldRelics, Recorder } from './recorder.ts';
import type { Setup } from './study.ts';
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
}

const game = new Game();
const recorder = new Recorder(game);

function grantRelicsDue({ grants = [] }: Setup): void {
  const { sight } = game;
  for (const { relic, level } of grants) {
    // A second copy would measure something that no shop offers.
    if (level !== sight.level || heldRelics(sight).some(({ id }) => id === relic)) continue;
    const grant: Command = { kind: 'debug', edit: { kind: 'grantRelic', id: relic } };
    if (game.whyIllegal(grant) === null) game.submitQuietly(grant);
  }
}

function playRecordedRun(setup: Setup, seed: string): Ending {
  const { sight } = game;
  const bot = BOTS[setup.bot];
  let level = 0;
  let commands = 0;
  game.startQuietly({ ...setup, seed });
  for (;;) {
    if (sight.level !== level) {
      level = sight.level;
      recorder.arrive();
      grantRelicsDue(setup);
    }
    if (sight.hasEnded || commands === MOST_COMMANDS) break;
    recorder.submit(bot(game));
    commands++;
  }
  recorder.closeRun(seed, commands);
  return { won: sight.phase === 'victory', level };
}

/** Plays one run on each seed. The setup's tuning is the caller's to apply, before it imports this file. */
export function playBatch(setup: Setup, seeds: readonly string[]): Batch {
  const endings = seeds.map((seed) => {
    try {
      return playRecordedRun(setup, seed);
    } catch (cause) {
      throw new Error(`${setup.bot} failed on the seed ${JSON.stringify(seed)}: ${cause}`, { cause });
    }
  });
  return { tally: recorder.takeTally(), endings };
}
