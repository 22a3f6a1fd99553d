import { describe, expect, test } from 'vitest';
import { RELICS } from '../../src/content/relics.ts';
import { Game, InvalidInput, loadRun, saveRun } from '../../src/game/index.ts';
import { novice } from '../../src/lab/novice.ts';
import { attack, battle, dummy, playOne, TWO, times } from '../support/battle.ts';
import { randomRun } from '../support/random-play.ts';
import { edit, newRun, seeds, walkUntil } from '../support/run.ts';

const stateOf = (game) => JSON.stringify(saveRun(game));

test('a twin that is reloaded and looked over before every command draws, dodges and wins the same', () => {
  const [game, ...twins] = [new Game(), new Game(), new Game()];
  for (const seed of seeds(25)) {
    let saved = '';
    let reloads = 0;
    for (const command of randomRun(game, seed, 60)) {
      // The twins take turns, so that nothing can survive outside the save.
      const twin = loadRun(JSON.parse(saved || stateOf(game)), twins[reloads++ % 2]);
      twin.view();
      twin.legalCommands();
      twin.preview(command);
      expect(JSON.stringify(twin.submit(command)), seed).toBe(JSON.stringify(game.submit(command)));
      saved = stateOf(twin);
      expect(saved, seed).toBe(stateOf(game));
    }
  }
});

test('a run played without events ends as one played with them', () => {
  const [loud, quiet] = [new Game(), new Game()];
  for (const seed of seeds(40)) {
    for (const command of randomRun(loud, seed, 100)) loud.submit(command);
    for (const command of randomRun(quiet, seed, 100)) quiet.submitQuietly(command);
    expect(stateOf(quiet), seed).toBe(stateOf(loud));
  }
});

test('different seeds deal different hands', () => {
  expect(new Set(seeds(20).map((seed) => JSON.stringify(newRun({ seed }).view().fight.hand))).size).toBe(20);
});

test('a seed is the same seed however its accents were typed', () => {
  const [composed, decomposed] = ['NFC', 'NFD'].map(
    (form) => newRun({ seed: 'Parañaque'.normalize(form) }).view().fight,
  );
  expect(decomposed).toEqual(composed);
});

test('discarding changes neither the enemies nor the map ahead', () => {
  const [plain, fussy] = [newRun({ adaptive: false }), newRun({ adaptive: false })];
  fussy.submit({ kind: 'discard', cards: 0b111 });
  const ahead = (game) =>
    walkUntil(game, ({ level }) => level === 25).filter(({ type }) => /level|encounter/.test(type));
  expect(ahead(fussy)).toEqual(ahead(plain));
});

test('a copy goes its own way, and would have gone the same', () => {
  const game = newRun();
  const before = stateOf(game);
  const copy = new Game().copy(game);
  const events = playOne(copy);
  walkUntil(copy, ({ level }) => level === 12);
  expect(stateOf(game)).toBe(before);
  expect(playOne(game)).toEqual(events);
});

test('after dying with every relic, a new run is the same as a fresh one', () => {
  for (let first = 0; first < RELICS.ids.length; first += 12) {
    const hero = { relics: RELICS.ids.slice(first, first + 12), potions: ['major_damage'], ginto: 99 };
    const { game } = battle({ level: 47, pps: 5, hero, enemies: times(6, dummy(1e9)) }, attack(TWO));
    while (!game.isOver) playOne(game);
    const fresh = new Game();
    expect(game.start({ seed: 'again' })).toEqual(fresh.start({ seed: 'again' }));
    for (let count = 0; count < 40 && !fresh.isOver; count++)
      expect(game.submit(novice(game))).toEqual(fresh.submit(novice(fresh)));
    expect(stateOf(game)).toBe(stateOf(fresh));
  }
});

test('only a debug edit marks a run as edited, and a reload keeps the mark', () => {
  const game = newRun();
  playOne(game);
  expect(game.view().edited).toBe(false);
  edit(game, 'heal');
  expect(loadRun(saveRun(game)).view().edited).toBe(true);
});

describe('a damaged save', () => {
  const saved = saveRun(newRun({ seed: 'saved' }));
  const withColumns = (columns) => ({ ...saved, columns: { ...saved.columns, ...columns } });

  test.each([
    ['of another version', { ...saved, version: 999 }, /version/],
    ['with an unknown relic', withColumns({ 'Relic.kind': ['no_such_relic'] }), /Relic.kind/],
    ['with text for HP', withColumns({ 'Health.current': [0, 'many'] }), /Health.current/],
  ])('%s is refused by name', (_, save, message) => {
    expect(() => loadRun(save)).toThrow(message);
  });

  test('with no run in it is refused', () => {
    expect(() => loadRun({ ...saved, columns: {} })).toThrow(InvalidInput);
  });

  test('leaves the game that it was loaded into as it was', () => {
    const game = newRun();
    const before = stateOf(game);
    expect(() => loadRun(withColumns({ 'Relic.kind': ['no_such_relic'] }), game)).toThrow(InvalidInput);
    expect(stateOf(game) === before).toBe(true);
  });
});
