import { describe, expect, test } from 'vitest';
import { checksumOf, Game, InvalidInput, loadRun, saveRun } from '../../src/game/index.ts';
import { DIFFICULTY_RULES } from '../../src/rules/difficulty-rules.ts';
import { PREVIOUS_RUN_KEY, RUN_KEY } from '../../src/storage/database.ts';
import { keeping } from '../../src/storage/kept.ts';
import { readRunFile, runFile, savedRunIn, storingRun } from '../../src/storage/saved-run.ts';
import { cheat, erraticPlayer, hasEnded, optionsFor, recordRun } from '../support/recorded-run.ts';

test.each([0, 1, 2, 3, 4, 7])('whole run %i is the same when saved and reloaded after every command', (index) => {
  const [game, twin] = [new Game(), new Game()];
  const options = optionsFor(index);
  const player = erraticPlayer(options.seed, 4);
  game.start(options);
  twin.start(options);
  while (!hasEnded(game)) {
    const text = JSON.stringify(saveRun(twin));
    // Nothing may survive but the text.
    twin.startQuietly({ seed: 'another' });
    loadRun(JSON.parse(text), twin);
    const command = player(game);
    expect(JSON.stringify(twin.submit(command))).toBe(JSON.stringify(game.submit(command)));
  }
  expect(saveRun(twin)).toEqual(saveRun(game));
});

const inFight = () => recordRun({ seed: 'saved' }, () => true).game;
const changed = (columns, saved = saveRun(inFight())) => ({ ...saved, columns: { ...saved.columns, ...columns } });

test.each([
  ['Progress.level', [0, 501]],
  ['Inventory.relicCount', [0, 200]],
  ['Line.enemies', [1]],
  ['Health.current', [0, 0, 0, 1]],
  ['FloorMap.rooms', []],
  ['FloorMap.exits', []],
  ['Piles.handCount', []],
  ['Piles.cards', [1]],
  ['Fight.stage', []],
])('a save whose %s could not be played on is refused by name', (column, cells) => {
  expect(() => loadRun(changed({ [column]: cells }))).toThrow(`columns.${column}: must`);
});

test('an enemy whose move a later release took away shows another', () => {
  const game = loadRun(changed({ 'Intent.move': Array(9).fill(99) }));
  expect(game.view().fight.enemies.every(({ intent }) => intent !== null)).toBe(true);
});

test('difficulty rules edited in the debug panel are saved too', () => {
  const game = inFight();
  game.submit({ kind: 'debug', edit: { kind: 'setDifficultyRules', rules: { ...DIFFICULTY_RULES, startingPps: 1 } } });
  expect(loadRun(saveRun(game)).world.difficultyRules.startingPps).toBe(1);
});

describe('the stored run', () => {
  const run = { game: inFight(), history: [{ kind: 'turn', text: 'Turn 1.' }], recording: null };
  const good = JSON.stringify(runFile(run));

  test.each([
    ['cut short', good.slice(0, 500), /not valid JSON/],
    ['from a newer release', JSON.stringify({ ...runFile(run), version: 2 }), /newer release/],
  ])('%s gives way to the one before, and is kept as it was', (_, text, reason) => {
    const unreadable = [];
    const found = savedRunIn(new Map(Object.entries({ [RUN_KEY]: text, [PREVIOUS_RUN_KEY]: good })), unreadable);
    expect(checksumOf(found.game)).toBe(checksumOf(run.game));
    expect(unreadable).toEqual([{ kind: 'run', text, keys: [RUN_KEY], reason: expect.stringMatching(reason) }]);
    expect(Object.values(keeping(unreadable))).toEqual([text]);
  });

  test('opens without its replay when its commands are no longer known', () => {
    const recording = { rules: 'old', options: { seed: 'saved' }, commands: [{ kind: 'juggle' }] };
    expect(readRunFile({ ...runFile(run), recording })).toMatchObject({ history: run.history, recording: null });
  });

  test('is deleted by a defeat, and not by a victory that can go deeper', () => {
    const defend = () => ({ kind: 'play', cards: 1, action: 'defend' });
    const [lost, won] = [defend, cheat].map((player) => recordRun({ seed: 'end' }, hasEnded, player).game);
    expect(storingRun({ ...run, game: lost }, good)).toEqual({ [RUN_KEY]: null, [PREVIOUS_RUN_KEY]: null });
    expect(storingRun({ ...run, game: won }, good)).toEqual({
      [RUN_KEY]: expect.any(String),
      [PREVIOUS_RUN_KEY]: good,
    });
  });

  test('is not some other file', () => {
    for (const input of [null, 7, [], {}]) expect(() => readRunFile(input)).toThrow(InvalidInput);
  });
});
