import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { TUNING } from '../../content/tuning.ts';
import { type Action, formatNumber, type Icon as IconName, plural } from '../../game/index.ts';
import { bound, CONTROLS } from '../input/controls.ts';
import { Button } from '../parts/button.tsx';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { unhurried, useSlice } from '../parts/steady.ts';
import { useSession } from '../session/context.ts';
import { planOf } from './plan.ts';

const Total = unhurried(({ action }: { action: Action }) => {
  const plan = planOf(useSession());
  return plan.objectionTo(action) === null && <b> {plan.isUnknown ? '?' : formatNumber(plan.totalOf(action))}</b>;
});

interface ActionButtonProps {
  action: Action | 'discard';
  icon: IconName;
  description?: string;
  children?: ComponentChildren;
}

function ActionButton({ action, icon, description, children }: ActionButtonProps): JSX.Element {
  const session = useSession();
  const plan = planOf(session);
  const unavailable = useComputed(() => plan.objectionTo(action) !== null || undefined);
  const consider = (): void => {
    plan.considered.value = action;
  };
  return (
    <Button
      class={classes('action', action, action === 'attack' && 'primary')}
      unavailable={unavailable}
      aria-description={description}
      {...bound(action)}
      onPointerEnter={({ pointerType }) => pointerType === 'mouse' && consider()}
      onPointerLeave={({ pointerType }) => {
        if (pointerType === 'mouse') plan.considered.value = 'attack';
      }}
      onFocus={consider}
      onPress={() => {
        session.submit(plan.commandFor(action), { mayLag: true });
        plan.considered.value = 'attack';
      }}
    >
      <Icon name={icon} />
      <span class="label">{CONTROLS[action][0]}</span>
      {action !== 'discard' && <Total action={action} />}
      {children}
    </Button>
  );
}

function Charges({ charges, sparks }: { charges: number; sparks: number }): JSX.Element {
  return (
    <span class="charges" aria-hidden="true">
      {Array.from({ length: TUNING.mostCharges }, (_, charge) => (
        <i
          key={charge}
          style={{ '--filled': charge === charges ? sparks / TUNING.sparksPerCharge : Number(charge < charges) }}
        />
      ))}
    </span>
  );
}

export const Actions = unhurried(() => {
  const { view } = useSession();
  const { charges, sparks, discards } = useSlice(() => {
    const { charges, sparks, discards } = view.value.hero;
    return { charges, sparks, discards };
  });
  return (
    <div class="actions">
      <ActionButton action="attack" icon="gi:broadsword" />
      <ActionButton action="defend" icon="gi:checked-shield" />
      <ActionButton action="special" icon="gi:gong" description={`${plural(charges, 'charge')} left`}>
        <Charges charges={charges} sparks={sparks} />
      </ActionButton>
      <ActionButton action="discard" icon="gi:card-discard">
        <b>
          {' '}
          {discards}
          <span class="visually-hidden"> left</span>
        </b>
      </ActionButton>
    </div>
  );
});
