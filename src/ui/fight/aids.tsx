import type { JSX } from 'preact';
import { changeSettings, settings } from '../../storage/settings.ts';
import { bound } from '../input/controls.ts';
import { Pressable } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { useSession } from '../session/context.ts';
import { planOf } from './plan.ts';

/** The small helps beside the hand. */
export function Aids(): JSX.Element {
  const session = useSession();
  const plan = planOf(session);
  const otherOrder = settings.value.sortBy === 'rank' ? 'suit' : 'rank';
  const selectBest = (): void => plan.select(session.game.appraiser.bestPlays(plan.target.value?.place).attack.cards);
  const isIdle = session.view.value.phase !== 'fight';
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
    </div>
  );
}
