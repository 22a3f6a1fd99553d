import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Replay } from '../../game/index.ts';
import { packForLink } from '../../storage/packing.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { download } from '../saves/download.ts';
import { REPLAY_FRAGMENT } from '../saves/fragments.ts';
import type { Session } from '../session/session.ts';
import { replayOf } from './replay-of.ts';
import { ReplaySession } from './replay-session.ts';
import { watchReplay } from './watching.ts';

/** The replay travels in the fragment, which no server is ever sent. */
async function copyLink(replay: Replay): Promise<{ link?: string; news: string }> {
  const packed = await packForLink(replay);
  if (packed === null) return { news: 'This run is too long for a link. Share the file instead.' };
  const link = `${location.origin}${location.pathname}${REPLAY_FRAGMENT}${packed}`;
  try {
    await navigator.clipboard.writeText(link);
    return { link, news: 'The link is copied.' };
  } catch {
    return { link, news: 'The browser would not copy the link, so copy it from the box.' };
  }
}

export function ShareReplay({ session }: { session: Session }): JSX.Element {
  const replay = useMemo(() => (session instanceof ReplaySession ? session.replay : replayOf(session)), [session]);
  const copied = useSignal<{ link?: string; news: string }>({ news: '' });
  if (!replay) return <p class="muted">This game has no replay: it is practice, or the rules changed along the way.</p>;
  const { link, news } = copied.value;
  return (
    <>
      <div class="menu">
        <Button onPress={() => watchReplay(replay)}>
          <Icon name="gi:play-button" />
          Watch this run
        </Button>
        <Button
          onPress={async () => {
            copied.value = await copyLink(replay);
          }}
        >
          <Icon name="gi:linked-rings" />
          Copy its link
        </Button>
        <Button onPress={() => download('replay', JSON.stringify(replay))}>
          <Icon name="gi:film-strip" />
          Download it
        </Button>
      </div>
      {link && (
        <label class="field">
          Link
          <input type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      )}
      <p role="status" class="good">
        {news}
      </p>
    </>
  );
}
