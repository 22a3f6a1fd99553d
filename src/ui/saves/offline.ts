import { loadPlay } from '../lazy-play.ts';
import { advice, session } from '../navigation.ts';

const UPDATE_READY = 'A new version is ready. It will start once every tab of the game has been closed.';

/** Time for the first scene's puppets to arrive before the worker starts on everything else. */
const HEAD_START_MS = 2000;

/** A new worker waits until no tab uses the old one, so a run never has its files changed under it. */
export async function prepareOffline(): Promise<void> {
  // A page served over plain HTTP, other than from this computer, has no service workers.
  if (!import.meta.env.PROD || !navigator.serviceWorker) return;
  await loadPlay();
  await new Promise((resolve) => setTimeout(resolve, HEAD_START_MS));
  // A browser that blocks storage refuses the worker too, and the game still plays online.
  const registration = await navigator.serviceWorker.register('./sw.js').catch(() => undefined);
  if (registration?.waiting && registration.active && session.peek() === null) advice.value ??= UPDATE_READY;
}
