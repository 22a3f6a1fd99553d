import { Game, HERO_KEY, playScenario, scenarioResult } from '../../src/game/index.ts';

export const cards = (text) => text.split(', ');

// Each comment is the hand's Attack, with nothing to help or hinder it.
export const TWO = cards('2 apoy'); // 2
export const PAIR = cards('K apoy, K tubig'); // 20
export const TRIPS = cards('9 apoy, 9 tubig, 9 hangin'); // 37
export const STRAIGHT = cards('5 apoy, 6 tubig, 7 hangin, 8 apoy, 9 tubig'); // 52
export const FLUSH = cards('2 lupa, 4 lupa, 6 lupa, 8 lupa, K lupa'); // 61
export const STRAIGHT_FLUSH = cards('5 apoy, 6 apoy, 7 apoy, 8 apoy, 9 apoy'); // 140
export const FIVE_KINGS = cards('K apoy, K apoy, K tubig, K lupa, K hangin'); // 132
export const ROYAL = cards('10 apoy, J apoy, Q apoy, K apoy, A apoy'); // 201

export const attack = (play, target) => ({ play, action: 'attack', target });
export const defend = (play) => ({ play, action: 'defend' });
export const special = (play, target) => ({ play, action: 'special', target });
export const discard = (thrown) => ({ discard: thrown });

export const dummy = (damage = 0, hp = 1e12, statuses = {}) => ({ hp, damage, statuses });
export const times = (count, item) => Array.from({ length: count }, () => item);
export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

const FILLER = times(20, '3 hangin');

/** Plays a scenario exactly as written, and returns what the command would print, with the game itself. */
export function scenario(written, game = new Game()) {
  return { ...scenarioResult(game, playScenario(game, written)), game };
}

/** A scenario whose deck is stacked so that the commands find their cards. By default the foe is a harmless dummy. */
export function battle(setting, ...commands) {
  const deck = [...commands.flatMap((command) => command.play ?? command.discard ?? []), ...FILLER];
  return scenario({ enemies: [dummy()], deck, ...setting, commands });
}

export const withRelics = (relics, ...commands) => battle({ hero: { relics } }, ...commands);

export const totals = ({ hands }) => hands.map((hand) => hand.total);
export const ofType = (events, type) => events.filter((event) => event.type === type);
export const notices = ({ events }) => ofType(events, 'notice').map(({ name, text }) => `${name}: ${text}`);
export const hitsOnHero = (events) => ofType(events, 'damage').filter(({ who }) => who.key === HERO_KEY);

export function ledger({ events }) {
  const [hand] = ofType(events, 'hand');
  return hand.ledger.map(({ part, operation, value }) => `${part} ${operation === 'add' ? '+' : '×'}${value}`);
}

/** The first card in the hand, whatever it is. */
export const playOne = (game, action = 'attack') => game.submit({ kind: 'play', cards: 1, action });
