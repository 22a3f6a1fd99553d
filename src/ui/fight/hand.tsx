import { useComputed } from '@preact/signals';
import type { CardView } from '../../game/index.ts';
import { bound, type Control, keys } from '../input/controls.ts';
import { CardFace, cardTip } from '../parts/card-face.tsx';
import { belated, steady, unhurried } from '../parts/steady.ts';
import { withTip } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { planOf } from './plan.ts';

/** A played card's face goes ahead of the deal, which then has less to take down. */
const HeldFace = belated(({ card }: { card: CardView }) => {
  const isHeld = planOf(useSession()).hand.value.some(({ index }) => index === card.index);
  return isHeld && <CardFace card={card} />;
});

/** Each card watches its own place in the selection, so that picking one redraws no other. */
const HeldCard = steady(({ card, position }: { card: CardView; position: number }) => {
  const plan = planOf(useSession());
  const isSelected = useComputed(() => plan.selected.value.includes(card.index));
  const control = `card${position + 1}` as Control;
  const tip = cardTip(card);
  return (
    <button
      type="button"
      class="card"
      style={{ '--at': position }}
      aria-label={card.name}
      aria-pressed={isSelected}
      {...bound(control)}
      {...(tip && withTip(tip))}
      onClick={() => plan.toggle(position)}
    >
      <HeldFace card={card} />
      <kbd>{keys.value[control]}</kbd>
    </button>
  );
});

/** The next hand is dealt while the last is still being scored, so the player never waits for it. */
export const Hand = unhurried(() => {
  const cards = planOf(useSession()).hand.value;
  return (
    <fieldset class="hand" aria-label="Hand" data-start style={{ '--count': cards.length }}>
      {cards.map((card, position) => (
        <HeldCard key={card.index} card={card} position={position} />
      ))}
    </fieldset>
  );
}, 'large');
