import type { JSX } from 'preact';
import { formatNumber, type GameView, HANDS, Hand, plural } from '../../game/index.ts';
import { classes } from '../parts/classes.ts';
import { unhurried } from '../parts/steady.ts';
import { useSession } from '../session/context.ts';
import { lineValue } from './ledger.ts';
import { planOf } from './plan.ts';

const MOST_LINES_IN_A_COLUMN = 9;
const RAGE_WARNING_TURNS = 3;

function Idle({ fight: { turn, turnsUntilRage } }: Pick<GameView, 'fight'>): JSX.Element {
  return (
    <section class="panel breakdown idle" aria-label="Breakdown">
      <h2>Turn {turn}</h2>
      <p>Choose up to five cards, then what to do with them.</p>
      <p class={turnsUntilRage <= RAGE_WARNING_TURNS ? 'objection' : 'muted'}>
        {turnsUntilRage > 0 ? `Enemies enrage in ${plural(turnsUntilRage, 'turn')}.` : 'The enemies are enraged.'}
      </p>
    </section>
  );
}

/** The ledger that the real scoring wrote, line by line. */
export const Breakdown = unhurried(() => {
  const session = useSession();
  const hand = planOf(session).preview?.hand;
  if (!hand) return <Idle fight={session.view.value.fight} />;
  return (
    <section
      class={classes('panel breakdown', hand.ledger.length > MOST_LINES_IN_A_COLUMN && 'dense')}
      aria-label="Breakdown"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      style={{ '--lines': hand.ledger.length }}
    >
      <h2 aria-live="polite">{HANDS[Hand[hand.hand]].name}</h2>
      <dl class="rows">
        {hand.ledger.map((line, index) => (
          <div key={index} data-part={line.part}>
            <dt>{line.label}</dt>
            <dd>{lineValue(line)}</dd>
          </div>
        ))}
        <div class="total">
          <dt>{hand.action === 'defend' ? 'Total Block' : 'Total'}</dt>
          <dd>{formatNumber(hand.total)}</dd>
        </div>
      </dl>
    </section>
  );
});
