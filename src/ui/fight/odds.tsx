import type { JSX } from 'preact';
import { formatPercent, HANDS, saveRun } from '../../game/index.ts';
import { advisor, useAnswer } from '../advisor/advisor.ts';
import { useSession } from '../session/context.ts';

/** Rounding must not make the possible look impossible, or the likely look certain. */
function chanceText(chance: number): string {
  if (chance < 0.005) return '<1%';
  return chance >= 0.995 && chance < 1 ? '>99%' : formatPercent(chance);
}

/** The chance of each best hand after discarding the selected cards, strongest first. */
export function Odds({ cards }: { cards: number }): JSX.Element {
  const session = useSession();
  const odds = useAnswer(() => advisor().odds(saveRun(session.game), cards), [cards, session.view.value]);
  if (!odds) return <p class="muted">Counting…</p>;
  return (
    <div role="status">
      <p class="muted">{odds.isExact ? 'Exact odds.' : 'An estimate.'}</p>
      <dl class="rows odds">
        {HANDS.toReversed()
          .filter(({ id }) => odds.chances[id] > 0)
          .map(({ id, name }) => (
            <div key={id} style={{ '--chance': odds.chances[id] }}>
              <dt>{name}</dt>
              <dd>{chanceText(odds.chances[id])}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
