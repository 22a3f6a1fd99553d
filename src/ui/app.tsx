import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadPlay, play } from './lazy-play.ts';
import { advice, session } from './navigation.ts';
import { Title } from './title/title.tsx';

function Advice(): JSX.Element | null {
  if (advice.value === null) return null;
  return (
    <aside class="advice" aria-label="Notice">
      <p role="status">{advice.value}</p>
      <button
        type="button"
        class="button small"
        onClick={() => {
          advice.value = null;
        }}
      >
        Dismiss
      </button>
    </aside>
  );
}

export function App(): JSX.Element {
  useEffect(() => {
    document.fonts.ready.then(loadPlay);
  }, []);
  const loaded = play.value;
  return (
    <>
      {loaded && session.value ? <loaded.SessionScreen session={session.value} /> : <Title />}
      {loaded && <loaded.Overlays />}
      <Advice />
    </>
  );
}
