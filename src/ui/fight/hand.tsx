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

/** The next hand is dealt at once, while the last is still being scored, so the player never waits for it. */
export function Hand(): JSX.Element {
  const session = useSession();
  const plan = planOf(session);
  const cards = sortCards(session.view.value.fight.hand, settings.value.sortBy);
  return (
    <fieldset class="hand" aria-label="Hand" data-start style={{ '--count': cards.length }}>
      {cards.map((card, position) => {
        const control = `card${position + 1}` as Control;
        const tip = cardTip(card);
        return (
          <button
            key={card.index}
            type="button"
            class="card"
            style={{ '--at': position }}
            aria-label={card.name}
            aria-pressed={plan.selected.value.includes(card.index)}
            {...bound(control)}
            {...(tip && withTip(tip))}
            onClick={() => plan.toggle(card)}
          >
            <CardFace card={card} />
            <kbd>{keys.value[control]}</kbd>
          </button>
        );
      })}
    </fieldset>
  );
}
