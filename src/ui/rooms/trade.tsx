import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { useSession } from '../session/context.ts';
import { OfferCard, Price } from './offer-card.tsx';

function SellDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const session = useSession();
  const { relics, potions } = session.view.value.hero;
  const sell = (item: 'relic' | 'potion', slot: number): void => {
    onClose();
    session.submit({ kind: 'sell', item, slot });
  };
  return (
    <Dialog title="Sell something" class="wide" onClose={onClose}>
      <div class="offers many" data-start>
        {(['relic', 'potion'] as const).flatMap((kind) =>
          (kind === 'relic' ? relics : potions).map((item, slot) => (
            <OfferCard key={`${kind} ${slot}`} item={item} label={kind} onPress={() => sell(kind, slot)}>
              <Price amount={item.sellPrice ?? 0} />
            </OfferCard>
          )),
        )}
      </div>
    </Dialog>
  );
}

/** What a pedlar will do besides sell. */
export function Trade(): JSX.Element | null {
  const session = useSession();
  const { reroll, hero } = session.view.value;
  const isSelling = useSignal(false);
  if (!reroll) return null;
  return (
    <>
      <Button
        unavailable={hero.relics.length + hero.potions.length === 0}
        onPress={() => {
          isSelling.value = true;
        }}
      >
        Sell
      </Button>
      <Button unavailable={reroll.objection !== null} onPress={() => session.submit({ kind: 'reroll' })}>
        Reroll <Icon name="gi:two-coins" />
        {reroll.price}
        <span class="visually-hidden"> Ginto</span>
      </Button>
      {isSelling.value && (
        <SellDialog
          onClose={() => {
            isSelling.value = false;
          }}
        />
      )}
    </>
  );
}
