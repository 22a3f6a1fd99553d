import { parseArgs } from 'node:util';
import { checksumOf, Game, loadRun, saveRun } from '../../src/game/index.ts';
import { BOTS } from '../../src/lab/bots.ts';
import { dice, randomCommand, startAnywhere } from '../support/random-play.ts';
import { erraticPlayer, hasEnded, optionsFor } from '../support/recorded-run.ts';

// Plays very many whole runs, looking for a crash, a dead end, or a state that a save would refuse.

const { values } = parseArgs({ options: { runs: { type: 'string', default: '100000' } } });
/** Story mode cannot be lost, so a weak player can fight a boss that heals for ever. The expert then takes over. */
const STALEMATE = 2_000;
const MOST_COMMANDS_ON_A_LEVEL = 2 * STALEMATE;
const RUNS_BETWEEN_CASUALS = 499;
const COMMANDS_BETWEEN_SAVES = 499;

const [game, twin] = [new Game(), new Game()];
const totals = { runs: 0, commands: 0, saves: 0, victories: 0, stalemates: 0, failures: 0 };

/** Starts the run, and returns who will play it. */
function begin(index) {
  const options = optionsFor(index);
  const roll = dice(options.seed);
  const kind = roll(10);
  if (kind === 0) startAnywhere(game, options.seed, roll);
  else game.startQuietly(options);
  if (index % RUNS_BETWEEN_CASUALS === 1) return BOTS.casual;
  if (kind < 3) return () => randomCommand(game, roll);
  return kind < 6 ? erraticPlayer(options.seed, 16) : BOTS.novice;
}

function checkSave() {
  loadRun(JSON.parse(JSON.stringify(saveRun(game))), twin);
  if (checksumOf(twin) !== checksumOf(game)) throw new Error('the save does not load as it was written');
  twin.view();
  totals.saves++;
}

function soak(index) {
  const player = begin(index);
  for (let onThisLevel = 0; !hasEnded(game); onThisLevel++) {
    const { level } = game.sight;
    if (onThisLevel === STALEMATE) totals.stalemates++;
    const command = onThisLevel < STALEMATE ? player(game) : BOTS.expert(game);
    if (command === undefined || onThisLevel === MOST_COMMANDS_ON_A_LEVEL) throw new Error('a dead end');
    game.submitQuietly(command);
    if (game.sight.level !== level) onThisLevel = 0;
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
