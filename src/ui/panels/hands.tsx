import type { JSX } from 'preact';
import { formatFactor, type HandId, RANK_IDS, RANK_POINTS } from '../../game/index.ts';
import { CardFace } from '../parts/card-face.tsx';
import { useSession } from '../session/context.ts';

/** In words, and as cards: a rank, then the number of a suit. */
const EXAMPLES: Record<HandId, [string, string]> = {
  high_card: ['Anything else', 'K0'],
  pair: ['Two of a rank', '90 91'],
  two_pair: ['Two pairs', 'J2 J3 40 41'],
  three_of_a_kind: ['Three of a rank', '70 71 72'],
  straight: ['Five ranks in a row. The ace is low or high', '93 80 71 62 50'],
  flush: ['Five of a suit', 'A1 J1 81 51 21'],
  full_house: ['Three of a rank and a pair', 'Q0 Q1 Q3 62 60'],
  four_of_a_kind: ['Four of a rank', '80 81 82 83'],
  straight_flush: ['A straight in one suit', '72 62 52 42 32'],
  five_of_a_kind: ["Five of a rank, with Diwata's Crown", 'K0 K1 K2 K3 K0'],
  royal_flush: ['Ten to ace in one suit', 'A0 K0 Q0 J0 100'],
};

function Example({ cards }: { cards: string }): JSX.Element {
  const ranks: readonly string[] = RANK_IDS;
  return (
    <span class="example">
      {cards.split(' ').map((card, index) => (
        <span key={index} class="card">
          <CardFace card={{ rank: ranks.indexOf(card.slice(0, -1)), suit: Number(card.at(-1)) }} />
        </span>
      ))}
    </span>
  );
}

export function Hands(): JSX.Element {
  const { hands } = useSession().view.value;
  return (
    <>
      <p>
        Add up the cards and the hand's bonus, then multiply. Every card played counts, even one that is not part of the
        hand.
      </p>
      <table class="hand-table">
        <thead>
          <tr>
            <th scope="col">Hand</th>
            <th scope="col">Bonus</th>
            <th scope="col">Times</th>
            <th scope="col">Mastery</th>
          </tr>
        </thead>
        <tbody>
          {hands.toReversed().map(({ id, name, bonus, multiplier, mastery, masteryMultiplier }) => (
            <tr key={id}>
              <th scope="row">
                <span>
                  <b>{name}</b>
                  <small>{EXAMPLES[id][0]}</small>
                </span>
                <Example cards={EXAMPLES[id][1]} />
              </th>
              <td>+{bonus}</td>
              <td>{formatFactor(multiplier)}</td>
              <td class={mastery > 0 ? 'good' : 'muted'}>{formatFactor(masteryMultiplier)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>Card points</h3>
      <dl class="counts">
        {RANK_IDS.map((id, rank) => (
          <div key={id}>
            <dt>{id}</dt>
            <dd>{RANK_POINTS[rank]}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}
