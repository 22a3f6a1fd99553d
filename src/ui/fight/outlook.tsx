import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { formatNumber, sentence } from '../../game/index.ts';
import { bound } from '../input/controls.ts';
import { Icon } from '../parts/icon.tsx';
import { unhurried } from '../parts/steady.ts';
import { useSession } from '../session/context.ts';
import type { Session } from '../session/session.ts';
import { Forecast } from './forecast.tsx';
import { Odds } from './odds.tsx';
import { planOf } from './plan.ts';

const VIEWS = [
  ['attack', 'gi:broadsword', 'Preview striking'],
  ['defend', 'gi:checked-shield', 'Preview blocking'],
  ['special', 'gi:gong', 'Preview spending a charge'],
  ['discard', 'gi:card-discard', 'Show the odds of a redraw'],
] as const;

// These two are not components, which would follow the signals that they read ahead of the panel around them.

function threatIn({ view, game }: Session): JSX.Element {
  const { fight, hero } = view.value;
  const incoming = game.sight.incomingDamage;
  return (
    <dl class="rows">
      <div>
        <dt>Incoming damage</dt>
        <dd class={incoming > hero.block ? 'bad' : 'good'}>{formatNumber(incoming)}</dd>
      </div>
      <div>
        <dt>Draw pile</dt>
        <dd>{fight.drawPile.length - fight.hand.filter((card) => card.faceDown).length}</dd>
      </div>
      <div>
        <dt>Spent</dt>
        <dd>{fight.spentCount}</dd>
      </div>
    </dl>
  );
}

function consequencesIn(session: Session): JSX.Element {
  const plan = planOf(session);
  const action = plan.considered.value;
  const objection = plan.objectionTo(action);
  if (objection) return <p class="objection">{sentence(objection)}</p>;
  if (action === 'discard') return <Odds cards={plan.cards.value} />;
  const preview = plan.preview;
  if (!preview) return <p class="muted">With a face-down card among them, there is no telling.</p>;
  return <Forecast preview={preview} specials={session.view.value.hero.specials} />;
}

/** What would come of the selected cards. */
export const Outlook = unhurried(() => {
  const session = useSession();
  const plan = planOf(session);
  if (plan.cards.value === 0) {
    return (
      <section class="panel outlook idle" aria-label="Outlook">
        <h2>This turn</h2>
        {threatIn(session)}
      </section>
    );
  }
  const shown = plan.considered.value;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="panel outlook" aria-label="Outlook" tabIndex={0}>
      <h2>{shown === 'special' ? 'With a Special' : `If you ${shown}`}</h2>
      {consequencesIn(session)}
    </section>
  );
});

/** Lets a finger see what a mouse sees by hovering over the actions. */
export function OutlookTabs(): JSX.Element {
  const plan = planOf(useSession());
  const isIdle = useComputed(() => plan.cards.value === 0);
  return (
    <div class="tabs" inert={isIdle}>
      {VIEWS.map(([action, icon, label]) => (
        <button
          key={action}
          type="button"
          class="tool"
          aria-label={label}
          {...(action === 'discard' && bound('odds'))}
          aria-pressed={action === plan.considered.value}
          onClick={() => {
            plan.considered.value = action;
          }}
        >
          <Icon name={icon} />
        </button>
      ))}
    </div>
  );
}
