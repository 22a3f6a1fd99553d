import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { useSession } from '../session/context.ts';
import { LESSONS } from './lessons.ts';
import { planOf } from './plan.ts';

const LAST_FLOOR_TAUGHT = 2;

function markSeen(ids: readonly string[]): void {
  changeSettings({ lessonsSeen: [...new Set([...settings.peek().lessonsSeen, ...ids])] });
}

/** Playing on counts as having read it, so a lesson never has to be dismissed. */
function LessonNote({ id, text }: { id: string; text: string }): JSX.Element {
  const session = useSession();
  useEffect(() => session.onStep(() => markSeen([id])), [session, id]);
  return (
    <div class="note">
      <p>{text}</p>
      <Button class="small quiet" onPress={() => markSeen(LESSONS.map((lesson) => lesson.id))}>
        No more tips
      </Button>
    </div>
  );
}

function Note(): JSX.Element | null {
  const session = useSession();
  const plan = planOf(session);
  if (plan.hint.value)
    return (
      <div class="note">
        <p>
          <Icon name="gi:lantern-flame" /> {plan.hint.value}
        </p>
      </div>
    );
  const view = session.view.value;
  if (view.floor.number > LAST_FLOOR_TAUGHT) return null;
  if (session.kind !== 'run' || view.phase !== 'fight' || session.shown.value !== view) return null;
  for (const { id, text } of LESSONS) {
    const said = settings.value.lessonsSeen.includes(id) ? null : text(view, plan);
    if (said) return <LessonNote id={id} text={said} />;
  }
  return null;
}

/** A hint that was asked for, or else the next lesson that fits. */
export function Coach(): JSX.Element {
  return (
    <div class="coach" aria-live="polite">
      <Note />
    </div>
  );
}
