import { batch } from '@preact/signals';
import { abandonRun, advanceProfile, type Game } from '../../game/index.ts';
import { earned, profile } from '../../storage/profile.ts';
import type { Session } from '../session/session.ts';
import { isPlayedHere } from './own-run.ts';

const now = (): string => new Date().toISOString();

/** Folds each command into the profile. The autosave then stores the two together. */
export function keepProfile(session: Session): void {
  session.onStep((events, _, view) => {
    if (!isPlayedHere(session)) return;
    const { profile: next, ...news } = advanceProfile(profile.peek(), events, view, now());
    batch(() => {
      profile.value = next;
      if (news.achievements.length + news.unlocks.length > 0) earned.value = news;
    });
  });
}

export function recordAbandoned(game: Game): void {
  profile.value = abandonRun(profile.peek(), game.view(), now());
}
