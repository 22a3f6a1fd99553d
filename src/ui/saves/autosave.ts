import { RUN_KEY } from '../../storage/database.ts';
import { profile, writeWithProfile } from '../../storage/profile.ts';
import { type RunInProgress, storingRun } from '../../storage/saved-run.ts';
import { advice } from '../navigation.ts';
import type { Session } from '../session/session.ts';
import { asTimeAllows } from '../spare-time.ts';
import { hasSavedRun, isPlayedHere } from './own-run.ts';

export const NOT_SAVING =
  'This run is not being saved: the browser’s storage is full or blocked. You can play on, and any earlier save is safe. To keep the run, export it from Saves in the menu.';

export function progressOf({ game, history, recording }: Session): RunInProgress {
  return { game, history: history.peek(), recording };
}

/** Saves after every command, before its outcome has been shown, so a reload can never reroll what was seen. */
export function autosave(session: Session): void {
  let previous: string | null = null;
  let isFailing = false;
  const save = async (): Promise<void> => {
    if (!isPlayedHere(session) || !session.game.awaitsInput) return;
    const changes = storingRun(progressOf(session), previous);
    previous = changes[RUN_KEY];
    if (previous === null) hasSavedRun.value = false;
    try {
      await writeWithProfile(changes, profile.peek());
      hasSavedRun.value = previous !== null;
      isFailing = false;
      if (advice.peek() === NOT_SAVING) advice.value = null;
    } catch {
      if (!isFailing) advice.value = NOT_SAVING;
      isFailing = true;
    }
  };
  session.onStep(() => asTimeAllows(save, 'vital'));
  // Without this, a browser that runs short of space may clear the site's storage.
  navigator.storage?.persist();
}
