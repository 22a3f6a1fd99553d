import type { JSX } from 'preact';
import { openPanel, show } from '../navigation.ts';
import { Button } from '../parts/button.tsx';
import { useSession } from '../session/context.ts';

/** The way back from a turn that is being tried again. */
export function PracticeBar(): JSX.Element | null {
  const { openedFrom } = useSession();
  if (!openedFrom) return null;
  const goBack = (): void => {
    show(openedFrom);
    openPanel('review');
  };
  return (
    <aside class="practice-bar" aria-label="Practice">
      <Button class="small" onPress={goBack}>
        End practice
      </Button>
    </aside>
  );
}
