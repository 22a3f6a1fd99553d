import type { JSX } from 'preact';
import type { GameView } from '../../game/index.ts';
import { bound } from '../input/controls.ts';
import { Button } from '../parts/button.tsx';
import { classes } from '../parts/classes.ts';
import { useSession } from '../session/context.ts';
import { Offers } from './offers.tsx';
import { Room } from './room.tsx';
import { Trade } from './trade.tsx';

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

function settingOf({ phase, room, event }: GameView): Setting {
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
  const isShop = view.phase === 'shop';
  const isUnderWay = !isShop && view.offers.some((offer) => offer.isUnderWay);
  const exits = (
    <>
      <Trade />
      <Button
        class={classes(isShop && 'primary')}
        {...bound('leave')}
        onPress={() => session.submit({ kind: 'leave' })}
      >
        {isUnderWay ? 'Done' : exit}
      </Button>
    </>
  );
  return (
    <Room name={name} text={text} puppet={puppet} tune={isShop ? 'shop' : 'calm'} exits={exits}>
      <Offers offers={view.offers} />
    </Room>
  );
}
