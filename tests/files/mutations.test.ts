import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  checkReplay,
  Game,
  gameBefore,
  InvalidInput,
  loadRun,
  playScenario,
  RECORDING_FORMAT,
  readAs,
  saveRun,
} from '../../src/game/index.ts';
import { DIFFICULTY_RULES } from '../../src/rules/difficulty-rules.ts';
import { readBackup } from '../../src/storage/backup.ts';
import { dice, FIXED_SEED, randomCommand } from '../support/random-play.ts';
import { optionsFor, recordRun } from '../support/recorded-run.ts';
import { replayFile } from './replay-file.ts';

const fromFile = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

const ODD_VALUES = [null, true, '', 'x', '__proto__', [], {}, [[]], { toString: 1 }, -1, 0.5, 255, 2 ** 31, 1e308];
const mutation = fc.record({
  // Choosing level by level gives a short column as much attention as a long one.
  route: fc.array(fc.noBias(fc.nat()), { minLength: 6, maxLength: 6 }),
  depth: fc.noBias(fc.integer({ min: 1, max: 40 })),
  how: fc.constantFrom('replace', 'replace', 'nudge', 'nudge', 'borrow', 'remove'),
  value: fc.oneof(fc.constantFrom(...ODD_VALUES), fc.nat(12)),
});

const hasParts = (value) => typeof value === 'object' && value !== null && Object.keys(value).length > 0;

function mutate(file, { route, depth, how, value }) {
  let parent = file;
  let key = '';
  for (const [level, turn] of route.slice(0, depth).entries()) {
    if (level > 0 && !hasParts(parent[key])) break;
    if (level > 0) parent = parent[key];
    const keys = Object.keys(parent);
    key = keys[turn % keys.length];
  }
  if (how === 'remove' && Array.isArray(parent)) parent.splice(Number(key), 1);
  else if (how === 'remove') delete parent[key];
  else if (how === 'borrow') parent[key] = structuredClone(Object.values(parent)[0]);
  else if (how === 'nudge' && typeof parent[key] === 'number') parent[key] += route[0] % 2 === 0 ? 1 : -1;
  else parent[key] = structuredClone(value);
}

/** Whatever is let in must be a game that can be shown, played on and saved. */
function playOn(game) {
  const roll = dice('mutant');
  for (let count = 0; count < 12 && !game.isOver; count++) {
    game.view();
    game.submit(randomCommand(game, roll));
  }
  loadRun(JSON.parse(JSON.stringify(saveRun(game))), game);
}

const RUNS = Number(process.env.AGIMAT_MUTATIONS ?? 800);

async function expectOpenedOrRefused(files, open, partOf = (file) => file) {
  const outcomes = new Set();
  const mutant = fc.property(
    fc.nat(files.length - 1),
    fc.array(mutation, { minLength: 1, maxLength: 2 }),
    (index, all) => {
      const file = structuredClone(files[index]);
      for (const each of all) mutate(partOf(file), each);
      let game = null;
      try {
        game = open(JSON.parse(JSON.stringify(file)));
      } catch (error) {
        if (!(error instanceof InvalidInput)) throw error;
        outcomes.add('refused');
        return;
      }
      outcomes.add('opened');
      if (game) playOn(game);
    },
  );
  await fc.assert(mutant, { ...FIXED_SEED, numRuns: RUNS });
  expect(outcomes).toEqual(new Set(['opened', 'refused']));
}

const game = new Game();
const runs = Array.from({ length: 30 }, (_, index) => recordRun(optionsFor(index), (_, count) => count > index * 7));

test('a mutated save plays on, or is refused', async () => {
  const saves = runs.map((run) => saveRun(run.game));
  await expectOpenedOrRefused(
    saves,
    (save) => loadRun(save, game),
    (save) => save.columns,
  );
});

test('a mutated replay plays through, or is refused', async () => {
  await expectOpenedOrRefused(runs.slice(0, 10).map(replayFile), (replay) => checkReplay(replay).end);
});

test('a replay with mutated debug edits plays through, or is refused', async () => {
  const edits = [
    { kind: 'setDifficultyRules', rules: DIFFICULTY_RULES },
    { kind: 'simulateFight', metrics: { ...fromFile('../cases/dda.json')[0], reset: undefined } },
    { kind: 'addGinto', amount: 50 },
    { kind: 'jump', level: 10 },
    { kind: 'winFight' },
  ];
  const commands = edits.map((edit) => ({ kind: 'debug', edit }));
  // The checksum would refuse nearly all of these, so they are played without it.
  const play = (file) => gameBefore(readAs(RECORDING_FORMAT, file), file.commands.length, game);
  await expectOpenedOrRefused([{ rules: '', options: { seed: 'edited' }, commands }], play, (file) => file.commands);
});

test('a mutated scenario plays on, or is refused', async () => {
  await expectOpenedOrRefused(fromFile('../cases/fights.json'), (scenario) => {
    playScenario(game, scenario, '');
    return game;
  });
});

test('a mutated export is read whole, or is refused', async () => {
  await expectOpenedOrRefused([fromFile('../fixtures/v1/export.json')], (backup) => readBackup(backup).run?.game);
});
