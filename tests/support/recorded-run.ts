import { Game, HERO_IDS, MODE_IDS } from '../../src/game/index.ts';
import { novice } from '../../src/lab/novice.ts';
import { dice, randomCommand } from './random-play.ts';

export const hasEnded = ({ sight }) => sight.hasEnded;

/** Every hero and mode in turn. */
export function optionsFor(index) {
  return {
    seed: `run ${index}`,
    hero: HERO_IDS[index % HERO_IDS.length],
    mode: MODE_IDS[index % MODE_IDS.length],
    trial: 1 + (index % 10),
    adaptive: index % 7 > 0,
  };
}

/** The novice, except that one command in `oneIn` is random. */
export function erraticPlayer(seed, oneIn = 8) {
  const roll = dice(seed);
  return (game) => (roll(oneIn) === 0 ? randomCommand(game, roll) : novice(game));
}

/** Plays from the start until `isDone`. The recording has no `rules`, which only a bundle can work out. */
export function recordRun(options, isDone = hasEnded, player = erraticPlayer(options.seed)) {
  const game = new Game();
  const commands = [];
  game.startQuietly(options);
  while (!isDone(game, commands.length) && !game.isOver) {
    commands.push(player(game));
    game.submitQuietly(commands.at(-1));
  }
  return { game, recording: { options, commands } };
}

/** Wins every fight by a debug edit, so that it gets anywhere whatever the balance. */
export const cheat = (game) =>
  game.sight.phase === 'fight' ? { kind: 'debug', edit: { kind: 'winFight' } } : novice(game);
