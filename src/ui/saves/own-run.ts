import { computed, signal } from '@preact/signals';
import { isWriter, PREVIOUS_RUN_KEY, RUN_KEY, readAll, writesElsewhere } from '../../storage/database.ts';
import type { Session } from '../session/session.ts';

// The title asks this whether there is a run to continue, so it must not import the rules.

/** The run that this tab last played, until another tab takes over. It outlasts a visit to the title, saved or not. */
export const ownRun = signal<Session | null>(null);

isWriter.subscribe((isStillWriter) => {
  if (!isStillWriter) ownRun.value = null;
});

export const hasSavedRun = signal(false);

writesElsewhere.subscribe(async () => {
  // Denied storage is explained when a run starts.
  const contents = await readAll().catch(() => new Map());
  hasSavedRun.value = contents.has(RUN_KEY) || contents.has(PREVIOUS_RUN_KEY);
});

export function isPlayedHere(session: Session): boolean {
  return isWriter.peek() && ownRun.peek() === session;
}

export const liveRun = computed(() => (isWriter.value && !ownRun.value?.view.value.isOver ? ownRun.value : null));

export const canContinue = computed(() => liveRun.value !== null || hasSavedRun.value);
