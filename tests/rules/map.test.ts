import { beforeAll, expect, test } from 'vitest';
import { Game } from '../../src/game/index.ts';
import { range } from '../support/battle.ts';
import { edit, newRun, seeds, stepOn, walkUntil } from '../support/run.ts';

function routesFrom(rooms, from) {
  if (from.exits.length === 0) return [[from]];
  const next = rooms.filter(({ row, lane }) => row === from.row + 1 && from.exits.includes(lane));
  return next.flatMap((room) => routesFrom(rooms, room)).map((route) => [from, ...route]);
}

let maps = [];
beforeAll(() => {
  const game = new Game();
  maps = seeds(400).map((seed, index) => {
    game.startQuietly({ seed });
    edit(game, 'jump', { level: 1 + 10 * (index % 10) });
    const { rooms } = game.view().floor;
    return { rooms, routes: routesFrom(rooms, rooms[0]) };
  });
});

test('every route is ten levels, from a fight to the one boss, and every room is on one', () => {
  for (const { rooms, routes } of maps) {
    expect(routes.length).toBeGreaterThan(1);
    expect(new Set(routes.map((route) => `${route.length} ${route[0].room} ${route.at(-1).room}`))).toEqual(
      new Set(['10 fight boss']),
    );
    expect(rooms.filter(({ room }) => room === 'boss')).toHaveLength(1);
    expect(new Set(routes.flat()).size).toBe(rooms.length);
  }
});

test('a route has 1 to 6 fights, usually 4', () => {
  const counts = range(0, 9).map(() => 0);
  for (const route of maps.flatMap(({ routes }) => routes))
    counts[route.filter(({ room }) => room === 'fight' || room === 'elite').length]++;
  expect([counts[0], ...counts.slice(7)]).toEqual([0, 0, 0, 0]);
  expect(counts.indexOf(Math.max(...counts))).toBe(4);
});

test('every kind of room turns up', () => {
  const kinds = new Set(maps.flatMap(({ rooms }) => rooms.map(({ room }) => room)));
  expect(kinds).toEqual(new Set(['fight', 'elite', 'event', 'shop', 'campfire', 'treasure', 'boss']));
});

test('the hero can go only where a path leads, and finds there what the map showed, one level on', () => {
  const game = newRun();
  while (game.sight.level < 25) {
    walkUntil(game, ({ phase }) => phase === 'map');
    const { level, floor } = game.view();
    const open = floor.rooms.filter(({ state }) => state === 'open');
    const legal = range(-1, 4).filter((lane) => game.whyIllegal({ kind: 'travel', lane }) === null);
    expect(legal).toEqual(floor.rooms.find(({ state }) => state === 'current').exits);
    expect(legal).toEqual(open.map(({ lane }) => lane));
    stepOn(game);
    expect([game.sight.level, game.sight.room]).toEqual([level + 1, open[0].room]);
  }
});

test('a shop or a treasure never comes straight after its like', () => {
  const repeats = maps
    .flatMap(({ routes }) => routes)
    .flatMap((route) => route.filter(({ room }, row) => room === route[row - 1]?.room));
  expect(new Set(repeats.map(({ room }) => room))).toEqual(new Set(['fight', 'elite', 'event', 'campfire']));
});
