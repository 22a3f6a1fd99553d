import { signal } from '@preact/signals';
import { session } from '../../ui/navigation.ts';
import type { Session } from '../../ui/session/session.ts';
import { watch } from '../dock/lifetime.ts';
import { onEveryStep } from '../live-game.ts';

/** Every PPS that the run on screen has had while the tools were open, oldest first. */
export const ppsHistory = signal<readonly number[]>([]);

const histories = new WeakMap<Session, readonly number[]>();

function record(scores: readonly number[]): void {
  const shown = session.peek();
  if (!shown) {
    ppsHistory.value = [];
    return;
  }
  const known = histories.get(shown) ?? [];
  const { pps } = shown.view.peek().difficulty;
  // A new chapter, or an edit, moves the score with no fight being scored.
  const added = (scores.at(-1) ?? known.at(-1)) === pps ? scores : [...scores, pps];
  ppsHistory.value = added.length > 0 ? [...known, ...added] : known;
  histories.set(shown, ppsHistory.peek());
}

export function recordPpsHistory(): void {
  watch(
    () => session.value,
    () => record([]),
  );
  onEveryStep((events) => record(events.flatMap((event) => (event.type === 'difficulty' ? event.pps : []))));
}
