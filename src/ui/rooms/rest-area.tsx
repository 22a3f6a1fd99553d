import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { OfferView } from '../../game/index.ts';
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
    text: 'A pact pays now, and makes that fight harder.',
  },
  {
    group: 'goods',
    name: 'The Landing',
    text: 'The pedlar got here first, as always. Make ready before the stairs.',
    puppet: 'merchant',
  },
] as const;

/** The stop after the last one where she has chosen, so that a reload or a replay finds its place. */
function stopReached(offers: readonly OfferView[]): number {
  const hasChosenAt = ({ group }: (typeof STOPS)[number]): boolean =>
    offers.some((offer) => offer.group === group && (offer.uses === 0 || offer.isUnderWay));
  return Math.min(STOPS.findLastIndex(hasChosenAt) + 1, STOPS.length - 1);
}

/** Three stops between floors, one after another, so that none is missed. */
export function RestArea(): JSX.Element {
  const session = useSession();
  const { offers, floor } = session.shown.value;
  const at = useSignal(stopReached(offers));
  const { group, ...stop } = STOPS[at.value];
  const { name, puppet, lines } = floor.nextBoss;
  const setting = group === 'pact' ? { ...stop, puppet, text: `${name} waits below. ${lines[0]} ${stop.text}` } : stop;
  const isLast = at.value === STOPS.length - 1;
  useEffect(
    () =>
      session.onStep(() => {
        at.value = Math.max(at.value, stopReached(session.view.value.offers));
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
