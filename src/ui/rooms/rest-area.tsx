import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { bound } from '../input/controls.ts';
import { Button } from '../parts/button.tsx';
import { useSession } from '../session/context.ts';
import { Offers } from './offers.tsx';
import { Room } from './room.tsx';
import { Trade } from './trade.tsx';

const STOPS = [
  {
    group: 'upgrade',
    name: 'A Blessing',
    text: 'The spirits of this floor are free, and grateful. Take one gift for the rest of the run.',
    puppet: 'shrine',
  },
  {
    group: 'pact',
    name: 'A Pact',
    text: 'Take a reward now and face a harder boss below, or refuse them all.',
    puppet: 'engkanto',
  },
  {
    group: 'goods',
    name: 'The Landing',
    text: 'The pedlar got here first, as always. Make ready before the stairs.',
    puppet: 'merchant',
  },
] as const;

/** Three stops between floors, one after another, so that none is missed. */
export function RestArea(): JSX.Element {
  const session = useSession();
  const { offers } = session.shown.value;
  const at = useSignal(0);
  const { group, ...setting } = STOPS[at.value];
  const isLast = at.value === STOPS.length - 1;
  useEffect(
    () =>
      session.onStep((_, command) => {
        const isUnderWay = session.view.value.offers.some((offer) => offer.isUnderWay);
        if (command?.kind === 'take' && !isUnderWay) at.value = Math.min(at.value + 1, STOPS.length - 1);
      }),
    [session],
  );
  const exits = (
    <>
      {at.value > 0 && <Button onPress={() => at.value--}>Back</Button>}
      {isLast && <Trade />}
      <Button
        key={group}
        class={isLast ? 'primary' : undefined}
        {...bound('leave')}
        onPress={() => (isLast ? session.submit({ kind: 'leave' }) : at.value++)}
      >
        {isLast ? 'Descend' : 'Next'}
      </Button>
    </>
  );
  return (
    <Room {...setting} tune="shop" exits={exits}>
      <Offers key={group} offers={offers.filter((offer) => offer.group === group)} />
    </Room>
  );
}
