import type { Command, Game } from '../game/index.ts';
import { deliberate, type Effort } from './fighting/tactics.ts';
import { asKnown } from './player.ts';
import { reasonFor } from './reasons.ts';

/** The expert's own reasoning, with the time for more samples that a single decision allows. */
const HINT_EFFORT: Effort = { draws: 96, futuresPerRound: 20 };

export interface Hint {
  command: Command;
  reason: string;
}

/** What the expert would do in the current fight, and why. Null outside a fight. It leaves the game untouched. */
export function hintFor(game: Game): Hint | null {
  if (game.sight.phase !== 'fight' || !game.awaitsInput) return null;
  const known = asKnown(game);
  const command = deliberate(known, HINT_EFFORT);
  return { command, reason: reasonFor(known, command) };
}
