import { Game } from '../../src/game/index.ts';
import { range, scenario } from './battle.ts';

export const TIERS = ['struggling', 'learning', 'thriving', 'mastering'];
export const PPS = { struggling: 0.5, learning: 2, thriving: 3.5, mastering: 5 };

export const seeds = (count) => range(1, count).map((number) => `seed ${number}`);
export const edit = (game, kind, details = {}) => game.submit({ kind: 'debug', edit: { kind, ...details } });
export const winFight = (game) => edit(game, 'winFight');
export const leave = (game) => game.submit({ kind: 'leave' });
export const take = (game, offer, details = {}) => game.submit({ kind: 'take', offer: offer.index, ...details });
export const offerOf = (game, kind) => game.view().offers.find((offer) => offer.kind === kind);
export const idsOf = (items) => items.map((item) => item.id);

export function newRun(options, game = new Game()) {
  game.start({ seed: 'a run', ...options });
  return game;
}

/** Wins every fight, takes nothing that it need not, and goes down the first path. */
export function stepOn(game) {
  const { phase } = game.sight;
  if (phase === 'fight') return winFight(game);
  if (phase === 'bossReward') return game.submit({ kind: 'reward', potion: 'healing' });
  if (phase === 'map') return game.submit(game.legalCommands().find((command) => command.kind === 'travel'));
  return leave(game);
}

export function walkUntil(game, hasArrived) {
  const events = [];
  while (!hasArrived(game.sight)) events.push(...stepOn(game));
  return events;
}

/** Tries seeds until the first one for which `attempt` succeeds, and returns that game. */
export function findRun(attempt) {
  const game = new Game();
  if (seeds(500).some((seed) => attempt(seed, game))) return game;
  throw new Error('No seed leads there.');
}

/** A game that has just walked into a room of this kind, and for which `isWanted` holds. */
export function enter(room, setting = {}, isWanted = (_game) => true) {
  return findRun((seed, game) => {
    scenario({ seed, level: 4, enemies: [{ hp: 1 }], ...setting }, game);
    walkUntil(game, ({ phase }) => phase === 'map');
    const door = game.view().floor.rooms.find((each) => each.state === 'open' && each.room === room);
    if (door === undefined) return false;
    game.submit({ kind: 'travel', lane: door.lane });
    return isWanted(game);
  });
}
