import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type Command, type ItemView, POTION_SLOTS, sentence } from '../../game/index.ts';
import { ForecastRows } from '../fight/forecast.tsx';
import { aimOf } from '../fight/plan.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { useSlice } from '../parts/steady.ts';
import { Lines, Tip } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';

function PotionDialog({ potion, slot, onClose }: { potion: ItemView; slot: number; onClose: () => void }): JSX.Element {
  const session = useSession();
  const command: Command = { kind: 'potion', slot, target: aimOf(session) };
  const objection = session.game.whyIllegal(command);
  const forecast = session.view.value.phase === 'fight' ? session.game.preview(command) : null;
  const drink = (): void => {
    onClose();
    session.submit(command);
  };
  return (
    <Dialog title={potion.name} class="narrow" onClose={onClose}>
      <p>
        <Lines text={potion} />
      </p>
      {forecast && <ForecastRows preview={forecast} />}
      {objection && <p class="objection">{sentence(objection)}</p>}
      <div class="row" data-start>
        <Button class="primary" unavailable={objection !== null} onPress={drink}>
          Use it
        </Button>
        <Button onPress={onClose}>Keep it</Button>
      </div>
    </Dialog>
  );
}

/** A potion asks before it is used, so that a tap can read it without wasting it. */
export function Potions(): JSX.Element {
  const { view } = useSession();
  const potions = useSlice(() => view.value.hero.potions);
  const asked = useSignal<number | null>(null);
  const ask = (slot: number | null): void => {
    asked.value = slot;
  };
  return (
    <div class="potions">
      {Array.from({ length: POTION_SLOTS }, (_, slot) => {
        const potion = potions[slot];
        return potion ? (
          <Tip
            key={slot}
            class="tool potion"
            data-potion={potion.id}
            tip={potion}
            aria-label={potion.name}
            onClick={() => ask(slot)}
          >
            <Icon name={potion.icon} />
          </Tip>
        ) : (
          <span key={slot} class="tool empty">
            <Icon name="gi:round-bottom-flask" />
          </span>
        );
      })}
      {asked.value !== null && potions[asked.value] && (
        <PotionDialog potion={potions[asked.value]} slot={asked.value} onClose={() => ask(null)} />
      )}
    </div>
  );
}
