import type { JSX } from 'preact';
import { SUIT_ICONS } from '../../content/goods.ts';
import { type CardView, plural, RANK_IDS, SUIT_IDS, SUIT_NAMES } from '../../game/index.ts';
import { Pressable } from '../parts/button.tsx';
import { CardFace, cardTip } from '../parts/card-face.tsx';
import { sortCards } from '../parts/card-order.ts';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { Tip, withTip } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';

interface DeckGridProps {
  isDimmed: (card: CardView) => boolean;
  onPick?: (card: CardView) => void;
}

function DeckCard({ card, isDimmed, onPick }: DeckGridProps & { card: CardView }): JSX.Element {
  const tip = cardTip(card);
  const face = <CardFace card={card} />;
  if (onPick) {
    return (
      <Pressable
        class="card"
        aria-label={card.name}
        unavailable={isDimmed(card)}
        {...(tip && withTip(tip))}
        onPress={() => onPick(card)}
      >
        {face}
      </Pressable>
    );
  }
  const look = {
    class: classes('card', isDimmed(card) && 'dimmed'),
    'aria-label': `${card.name}${isDimmed(card) ? ', drawn' : ''}`,
  };
  return tip ? (
    <Tip tip={tip} {...look}>
      {face}
    </Tip>
  ) : (
    <span role="img" {...look}>
      {face}
    </span>
  );
}

/** The whole deck, a suit to a row. */
export function DeckGrid(props: DeckGridProps): JSX.Element {
  const cards = sortCards(useSession().view.value.deck, 'suit');
  return (
    <div class="deck-grid" data-start>
      {SUIT_IDS.map((id, suit) => (
        <div key={id}>
          {cards
            .filter((card) => card.suit === suit)
            .map((card) => (
              <DeckCard key={card.index} card={card} {...props} />
            ))}
        </div>
      ))}
    </div>
  );
}

/** Counts what is left to draw. It is sorted, so it says nothing of the order. */
export function Deck(): JSX.Element {
  const { deck, fight, phase } = useSession().view.value;
  const left = phase === 'fight' ? fight.drawPile.map((index) => deck[index]) : deck;
  return (
    <>
      <p>
        {plural(deck.length, 'card')}
        {phase === 'fight' && `, ${left.length} of them still to draw. The rest are dimmed`}.
      </p>
      <dl class="counts">
        {SUIT_NAMES.map((name, suit) => (
          <div key={name} class={`element ${SUIT_IDS[suit]}`}>
            <dt>
              <Icon name={SUIT_ICONS[suit]} />
              {name}
            </dt>
            <dd>{left.filter((card) => card.suit === suit).length}</dd>
          </div>
        ))}
        {RANK_IDS.map((id, rank) => (
          <div key={id}>
            <dt>{id}</dt>
            <dd>{left.filter((card) => card.rank === rank).length}</dd>
          </div>
        )).reverse()}
      </dl>
      <DeckGrid isDimmed={(card) => !left.includes(card)} />
    </>
  );
}
