import type { JSX } from 'preact';
import type { GameView } from '../../game/index.ts';
import { bound } from '../input/controls.ts';
import { Button } from '../parts/button.tsx';
import { classes } from '../parts/classes.ts';
import { Heading } from '../parts/heading.tsx';
import { useSession } from '../session/context.ts';
import { Offers } from './offers.tsx';
import { Scene } from './scene.tsx';

interface Setting {
  name: string;
  text: string;
  puppet?: string;
  exit: string;
}

const RELIC_SOURCES: Partial<Record<GameView['room'], string>> = {
  boss: "The tyrant's hoard",
  elite: 'What it guarded',
  event: 'A gift',
};

function settingOf({ phase, room, event, floor }: GameView): Setting {
  if (event) return { ...event, exit: 'Walk on' };
  switch (phase) {
    case 'relicChoice':
      return { name: RELIC_SOURCES[room] ?? 'Treasure', text: 'Take one relic.', puppet: 'chest', exit: 'Skip' };
    case 'shop':
      return {
        name: 'The Pedlar',
        text: '"Everything here was somebody\'s luck once."',
        puppet: 'merchant',
        exit: 'Leave',
      };
    case 'restArea':
      return {
        name: 'The Landing',
        text: `Floor ${floor.number} is free. Make ready before the stairs.`,
        puppet: 'merchant',
        exit: 'Descend',
      };
    case 'campfire':
      return {
        name: 'Campfire',
        text: 'There is time for one thing before it burns down.',
        puppet: 'campfire',
        exit: 'Walk on',
      };
    case 'potionSwap':
      return {
        name: 'No room for more',
        text: 'Swap a potion for it, or leave it behind.',
        puppet: 'chest',
        exit: 'Leave it',
      };
    default:
      return { name: 'Fight won', text: 'Choose one reward.', puppet: 'shrine', exit: 'Skip' };
  }
}

/** Every room in which the hero is offered something. */
export function RoomScreen(): JSX.Element {
  const session = useSession();
  const view = session.shown.value;
  const { name, text, puppet, exit } = settingOf(view);
  const isShop = view.phase === 'shop' || view.phase === 'restArea';
  const isUnderWay = !isShop && view.offers.some((offer) => offer.isUnderWay);
  return (
    <main class={classes('room', isShop && 'shop')}>
      <Scene puppet={puppet} tune={isShop ? 'shop' : 'calm'} />
      <div class="counter">
        <header>
          <Heading>{name}</Heading>
          <p>{text}</p>
        </header>
        <Offers offers={view.offers} />
        <div class="row exits">
          <Button
            class={classes(isShop && 'primary')}
            {...bound('leave')}
            onPress={() => session.submit({ kind: 'leave' })}
          >
            {isUnderWay ? 'Done' : exit}
          </Button>
        </div>
      </div>
    </main>
  );
}
