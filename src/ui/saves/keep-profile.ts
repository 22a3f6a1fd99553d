import { batch } from '@preact/signals';
import { abandonRun, advanceProfile, type Game, type GameEvent, type GameView } from '../../game/index.ts';
import { earned, profile } from '../../storage/profile.ts';
import type { Session } from '../session/session.ts';
import { asTimeAllows } from '../spare-time.ts';
import { isPlayedHere } from './own-run.ts';

const now = (): string => new Date().toISOString();

function fold(events: readonly GameEvent[], view: GameView): void {
  const { profile: next, ...news } = advanceProfile(profile.peek(), events, view, now());
  batch(() => {
    profile.value = next;
    if (news.achievements.length + news.unlocks.length > 0) earned.value = news;
  });
}

/** Folds each command into the profile. The autosave then stores the two together. */
export function keepProfile(session: Session): void {
  session.onStep((events, _, view) => asTimeAllows(() => isPlayedHere(session) && fold(events, view), 'vital'));
}

export function recordAbandoned(game: Game): void {
  profile.value = abandonRun(profile.peek(), game.view(), now());
}
