import './crash.css';
import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { play } from '../lazy-play.ts';
import { session } from '../navigation.ts';
import { Button } from '../parts/button.tsx';
import { Heading } from '../parts/heading.tsx';
import { reloadAndResume } from './arrival.ts';
import { download } from './download.ts';
import { hasSavedRun } from './own-run.ts';

const crash = signal<Error | null>(null);

/** The first error is the cause, and any after it are its echoes. */
function report(error: unknown): void {
  crash.value ??= error instanceof Error ? error : new Error(String(error));
}

/** Extensions and the browser itself raise errors in the page too, and those must not stop a game. */
function reportIfOurs(error: unknown): void {
  if (error instanceof Error && !error.stack?.includes('-extension://')) report(error);
}

addEventListener('error', ({ error }) => reportIfOurs(error));
addEventListener('unhandledrejection', ({ reason }) => {
  // That is the browser declining something, such as to play a sound.
  if (!(reason instanceof DOMException)) reportIfOurs(reason);
});

function CrashScreen({ error }: { error: Error }): JSX.Element {
  // Without the rest of the game, which may be what failed to load, there is no run to report on.
  const loaded = play.value;
  return (
    <main class="screen crash">
      <section>
        <i class="wick" aria-hidden="true" />
        <Heading>The lantern flickered</Heading>
        <p>
          {loaded
            ? 'Something went wrong in the game, through no fault of yours.'
            : 'Part of the game did not load. Check your connection.'}{' '}
          {hasSavedRun.value && 'Your run is safe at its last save.'}
        </p>
        <div class="row" data-start>
          <Button class="primary" onPress={reloadAndResume}>
            Resume
          </Button>
          {loaded && (
            <Button onPress={() => download('bug-report', loaded.bugReport(error, session.peek()))}>
              Download a bug report
            </Button>
          )}
        </div>
        {loaded && <p class="muted">The report holds the error, your browser’s name and this run’s replay.</p>}
        <p class="muted cause">{error.message}</p>
      </section>
    </main>
  );
}

/** Shows the game until something unexpected is thrown, anywhere. */
export function CrashGuard({ children }: { children?: ComponentChildren }): ComponentChildren {
  useErrorBoundary((error) => {
    console.error(error);
    report(error);
  });
  return crash.value ? <CrashScreen error={crash.value} /> : children;
}
