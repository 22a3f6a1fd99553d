import type { Command, Game } from '../game/index.ts';

export type Bot = (game: Game) => Command;

/** Has a bot play a started run until it is won or lost. Returns how many commands that took. */
export function playRun(game: Game, bot: Bot): number {
  let commands = 0;
  for (; !game.sight.hasEnded; commands++) game.submitQuietly(bot(game));
  return commands;
}
