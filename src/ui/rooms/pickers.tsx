import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Command, OfferView } from '../../game/index.ts';
import { DeckGrid } from '../panels/deck.tsx';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Lines } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { OfferCard } from './offer-card.tsx';

interface PickerProps {
  offer: OfferView;
  onClose: () => void;
}

/** Asks which cards a deck change is for. It stays open until the change is used up. */
export function CardPicker({ offer, onClose }: PickerProps): JSX.Element {
  const session = useSession();
  const lastChosen = useSignal('');
  const take = (card: number): Command => ({ kind: 'take', offer: offer.index, card });
  return (
    <Dialog title={offer.name} class="wide" onClose={onClose}>
      <p aria-live="polite">
        {lastChosen.value && <b class="line">{lastChosen.value}: done.</b>}
        <Lines text={offer} />
      </p>
      <DeckGrid
        isDimmed={(card) => session.game.whyIllegal(take(card.index)) !== null}
        onPick={(card) => {
          lastChosen.value = card.name;
          session.submit(take(card.index));
        }}
      />
      <div class="row">
        <Button onPress={onClose}>{offer.isUnderWay ? 'Done' : 'Cancel'}</Button>
      </div>
    </Dialog>
  );
}

/** Asks what to give up when the slots are full. */
export function SlotPicker({ offer, onClose }: PickerProps): JSX.Element {
  const session = useSession();
  const { relics, potions } = session.view.value.hero;
  const swap = (replace: number): void => {
    onClose();
    session.submit({ kind: 'take', offer: offer.index, replace });
  };
  return (
    <Dialog title="Your slots are full" class="wide" onClose={onClose}>
      <p>
        Choose what to give up for <b>{offer.name}</b>. <Lines text={{ lines: offer.lines }} />
      </p>
      <div class="offers many" data-start>
        {(offer.needs === 'relicSlot' ? relics : potions).map((item, slot) => (
          <OfferCard key={slot} item={item} onPress={() => swap(slot)} />
        ))}
      </div>
      <div class="row">
        <Button onPress={onClose}>Keep them all</Button>
      </div>
    </Dialog>
  );
}
