import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { CardView } from '../../game/index.ts';
import { type Settings, settings } from '../../storage/settings.ts';
import { bound, type Control, keys } from '../input/controls.ts';
import { CardFace, cardTip } from '../parts/card-face.tsx';
import { withTip } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { planOf } from './plan.ts';

export function sortCards(cards: readonly CardView[], sortBy: Settings['sortBy']): CardView[] {
  return cards.toSorted((a, b) => (sortBy === 'suit' && a.suit - b.suit) || b.rank - a.rank || a.suit - b.suit);
}

/** Each card watches its own place in the selection, so that picking one redraws no other. */
function HeldCard({ card, position }: { card: CardView; position: number }): JSX.Element {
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
      onClick={() => plan.toggle(card)}
    >
      <CardFace card={card} />
      <kbd>{keys.value[control]}</kbd>
    </button>
  );
}

/** The next hand is dealt at once, while the last is still being scored, so the player never waits for it. */
export function Hand(): JSX.Element {
  const cards = sortCards(useSession().view.value.fight.hand, settings.value.sortBy);
  return (
    <fieldset class="hand" aria-label="Hand" data-start style={{ '--count': cards.length }}>
      {cards.map((card, position) => (
        <HeldCard key={card.index} card={card} position={position} />
      ))}
    </fieldset>
  );
}
