import { unreadableSettings } from '../../storage/settings.ts';
import { loadPlay } from '../lazy-play.ts';
import { advice } from '../navigation.ts';
import { REPLAY_FRAGMENT, RESUME_FRAGMENT } from './fragments.ts';

/** A fragment is an errand. It is cleared once taken, so that a reload comes back to the title. */
async function followFragment(): Promise<void> {
  const { hash, pathname, search } = location;
  if (hash !== RESUME_FRAGMENT && !hash.startsWith(REPLAY_FRAGMENT)) return;
  history.replaceState(null, '', pathname + search);
  const { continueRun, watchLink } = await loadPlay();
  await (hash === RESUME_FRAGMENT ? continueRun() : watchLink(hash.slice(REPLAY_FRAGMENT.length)));
}

/** Starts the page afresh, and goes straight back into the saved run if there is one. */
export function reloadAndResume(): void {
  history.replaceState(null, '', RESUME_FRAGMENT);
  location.reload();
}

export function arrive(): void {
  addEventListener('hashchange', followFragment);
  followFragment();
  if (unreadableSettings() !== null)
    advice.value = 'Your settings cannot be read, so changes to them will not last. They are kept under Saves.';
}
