import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { saveRun } from '../../game/index.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { advisor } from '../advisor/advisor.ts';
import { bound } from '../input/controls.ts';
import { Pressable } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { useSlice } from '../parts/steady.ts';
import { useSession } from '../session/context.ts';
import type { Session } from '../session/session.ts';
import { planOf } from './plan.ts';

/** Long enough for the first fight to have been drawn. */
const ADVISOR_DELAY_MS = 2000;

async function askForHint(session: Session): Promise<void> {
  const asked = session.view.value;
  const hint = await advisor().hint(saveRun(session.game));
  if (hint && session.view.value === asked) planOf(session).suggest(hint.command, hint.reason);
}

/** The small helps beside the hand. */
export function Aids(): JSX.Element {
  const session = useSession();
  const plan = planOf(session);
  const otherOrder = settings.value.sortBy === 'rank' ? 'suit' : 'rank';
  const selectBest = (): void => {
    const considered = plan.considered.value;
    plan.select(
      session.game.appraiser.bestPlays(plan.target.value?.place)[considered === 'discard' ? 'attack' : considered]
        .cards,
    );
    if (considered === 'discard') plan.considered.value = 'attack';
  };
  const isIdle = useSlice(() => session.view.value.phase !== 'fight' || !session.game.awaitsInput);
  useEffect(() => {
    const timer = setTimeout(advisor, ADVISOR_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="aids">
      <Pressable
        class="tool"
        aria-label={`Sort by ${otherOrder}`}
        {...bound('sort')}
        onPress={() => changeSettings({ sortBy: otherOrder })}
      >
        <Icon name="gi:card-exchange" />
        <span>Sort</span>
      </Pressable>
      <Pressable
        class="tool"
        aria-label="Select the best cards"
        unavailable={isIdle}
        {...bound('best')}
        onPress={selectBest}
      >
        <Icon name="gi:laurels" />
        <span>Best</span>
      </Pressable>
      <Pressable class="tool" unavailable={isIdle} {...bound('hint')} onPress={() => askForHint(session)}>
        <Icon name="gi:lantern-flame" />
        <span>Hint</span>
      </Pressable>
    </div>
  );
}
