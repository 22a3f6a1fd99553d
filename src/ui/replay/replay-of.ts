import { checkReplay, InvalidInput, type Replay, sealReplay } from '../../game/index.ts';
import type { Session } from '../session/session.ts';

/** Null when the commands no longer lead to this game: the run spans a change of rules, or a system was switched off. */
export function replayOf({ recording, game }: Session): Replay | null {
  try {
    return recording && checkReplay(sealReplay(recording, game)).replay;
  } catch (error) {
    if (error instanceof InvalidInput) return null;
    throw error;
  }
}
