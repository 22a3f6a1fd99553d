import { parseArgs } from 'node:util';
import { checksumOf, Game, loadRun, saveRun } from '../../src/game/index.ts';
import { novice } from '../../src/lab/novice.ts';
import { dice, randomCommand, startAnywhere } from '../support/random-play.ts';
import { erraticPlayer, hasEnded, optionsFor } from '../support/recorded-run.ts';

// Plays very many whole runs, looking for a crash, a dead end, or a state that a save would refuse.

const { values } = parseArgs({ options: { runs: { type: 'string', default: '100000' } } });
const MOST_COMMANDS = 200_000;
const COMMANDS_BETWEEN_SAVES = 499;

const [game, twin] = [new Game(), new Game()];
const totals = { runs: 0, commands: 0, saves: 0, victories: 0, failures: 0 };

/** Starts the run, and returns who will play it. */
function begin(index) {
  const options = optionsFor(index);
  const roll = dice(options.seed);
  const kind = roll(10);
  if (kind === 0) startAnywhere(game, options.seed, roll);
  else game.startQuietly(options);
  if (kind < 3) return () => randomCommand(game, roll);
  return kind < 6 ? erraticPlayer(options.seed, 16) : novice;
}

function checkSave() {
  loadRun(JSON.parse(JSON.stringify(saveRun(game))), twin);
  if (checksumOf(twin) !== checksumOf(game)) throw new Error('the save does not load as it was written');
  twin.view();
  totals.saves++;
}

function soak(index) {
  const player = begin(index);
  for (let count = 0; !hasEnded(game); count++) {
    const command = player(game);
    if (command === undefined || count === MOST_COMMANDS) throw new Error('a dead end');
    game.submitQuietly(command);
    if (++totals.commands % COMMANDS_BETWEEN_SAVES === 0) checkSave();
  }
  if (game.sight.phase === 'victory') totals.victories++;
}

for (; totals.runs < Number(values.runs); totals.runs++) {
  try {
    soak(totals.runs);
  } catch (error) {
    totals.failures++;
    console.error(`Run ${totals.runs}, level ${game.sight.level}, ${game.sight.phase}: ${error.message}`);
  }
}
console.log(JSON.stringify(totals));
process.exitCode = totals.failures === 0 ? 0 : 1;
