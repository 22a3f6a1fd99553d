import isEqual from 'fast-deep-equal';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatNumber, type GameView, HANDS, Hand, type LedgerLine, plural } from '../../game/index.ts';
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

/** One more card leaves most lines as they were, and Preact skips a node that is the very one it rendered last time. */
function useRows(ledger: readonly LedgerLine[]): JSX.Element[] {
  const last = useRef<{ line: LedgerLine; row: JSX.Element }[]>([]);
  last.current = ledger.map((line, index) => {
    const shown = last.current[index];
    if (shown && isEqual(shown.line, line)) return shown;
    const row = (
      <div key={index} data-part={line.part}>
        <dt>{line.label}</dt>
        <dd>{lineValue(line)}</dd>
      </div>
    );
    return { line, row };
  });
  return last.current.map(({ row }) => row);
}

/** The ledger that the real scoring wrote, line by line. */
export const Breakdown = unhurried(() => {
  const session = useSession();
  const hand = planOf(session).preview?.hand;
  const rows = useRows(hand?.ledger ?? []);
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
        {rows}
        <div class="total">
          <dt>{hand.action === 'defend' ? 'Total Block' : 'Total'}</dt>
          <dd>{formatNumber(hand.total)}</dd>
        </div>
      </dl>
    </section>
  );
});
