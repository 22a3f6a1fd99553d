import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { OfferView } from '../../game/index.ts';
import { classes } from '../parts/classes.ts';
import { useSession } from '../session/context.ts';
import { OfferCard, Price } from './offer-card.tsx';
import { CardPicker, SlotPicker } from './pickers.tsx';

const MOST_IN_A_ROW = 4;

function labelOf({ kind, rarity, needs, uses, isUnderWay }: OfferView): string | undefined {
  if (uses === 0) return 'Gone';
  if (isUnderWay) return `${uses} left`;
  if (needs === 'card') return 'Deck change';
  if (kind === 'relic') return `${rarity} relic`;
  return kind === 'potion' || kind === 'mastery' ? kind : undefined;
}

/** Offers to take, and the questions that taking one may raise. */
export function Offers({ offers }: { offers: readonly OfferView[] }): JSX.Element {
  const session = useSession();
  const askingAbout = useSignal<number | null>(null);
  const asked = offers.find((offer) => offer.index === askingAbout.value && offer.uses > 0);
  const Picker = asked?.needs === 'card' ? CardPicker : SlotPicker;
  const ask = (index: number | null): void => {
    askingAbout.value = index;
  };
  // Once it is used up, the question must not pass to whatever is offered in its place.
  useLayoutEffect(() => {
    if (!asked) ask(null);
  }, [asked]);
  return (
    <div class={classes('offers', offers.length > MOST_IN_A_ROW && 'many')} data-start>
      {offers.map((offer) => (
        <OfferCard
          key={`${offer.index} ${offer.id}`}
          item={offer}
          label={labelOf(offer)}
          unavailable={offer.objection !== null}
          onPress={() => (offer.needs ? ask(offer.index) : session.submit({ kind: 'take', offer: offer.index }))}
        >
          {offer.price > 0 && offer.uses > 0 && <Price amount={offer.price} />}
        </OfferCard>
      ))}
      {asked && <Picker offer={asked} onClose={() => ask(null)} />}
    </div>
  );
}
