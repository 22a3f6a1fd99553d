import './replay.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { haste } from '../preferences.ts';
import { Announcer } from '../run/announcer.tsx';
import { RunScreen } from '../run/run-screen.tsx';
import { SessionContext } from '../session/context.ts';
import type { Session } from '../session/session.ts';
import { ReplayBar } from './replay-bar.tsx';
import { ReplaySession } from './replay-session.ts';

function ReplayScreen({ session }: { session: ReplaySession }): JSX.Element {
  useLayoutEffect(() => {
    const stop = session.run();
    return () => {
      stop();
      haste.value = 1;
    };
  }, [session]);
  return (
    <div class="replay">
      <div class="replay-picture" inert>
        <RunScreen session={session} />
      </div>
      <main>
        <ReplayBar session={session} />
        {/* The picture's own announcer is inert, and so silent. */}
        <SessionContext.Provider value={session}>
          <Announcer />
        </SessionContext.Provider>
      </main>
    </div>
  );
}

/** A game to play, or one to watch. */
export function SessionScreen({ session }: { session: Session }): JSX.Element {
  return session instanceof ReplaySession ? <ReplayScreen session={session} /> : <RunScreen session={session} />;
}
