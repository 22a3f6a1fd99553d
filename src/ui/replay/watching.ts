import { checkReplay, type Replay } from '../../game/index.ts';
import { jsonInLink } from '../../storage/packing.ts';
import { session, show } from '../navigation.ts';
import { explainRefusal } from '../saves/question.tsx';
import { ReplaySession } from './replay-session.ts';

export function watchReplay(replay: Replay): void {
  const shown = session.peek();
  show(new ReplaySession(replay, shown instanceof ReplaySession ? shown.cameFrom : shown));
}

export function watchLink(packed: string): Promise<void> {
  return explainRefusal('This replay cannot be shown', async () =>
    watchReplay(checkReplay(await jsonInLink(packed)).replay),
  );
}
