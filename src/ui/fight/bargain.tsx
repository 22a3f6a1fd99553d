import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import { Icon } from '../parts/icon.tsx';
import { useSlice } from '../parts/steady.ts';
import { Offers } from '../rooms/offers.tsx';
import { useSession } from '../session/context.ts';

function OpenBargain(): JSX.Element {
  const { offers } = useSession().view.value;
  const isReading = useSignal(false);
  const close = (): void => {
    isReading.value = false;
  };
  return (
    <>
      <Button
        class="bargain primary"
        onPress={() => {
          isReading.value = true;
        }}
      >
        <Icon name="gi:scroll-quill" />A bargain
      </Button>
      {isReading.value && (
        <Dialog title="A bargain" class="wide" onClose={close}>
          <p>Taking it does not end your turn.</p>
          <Offers offers={offers} />
          <div class="row">
            <Button onPress={close}>Not now</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** What an enemy offers in the middle of a fight. */
export function Bargain(): JSX.Element | null {
  const { view } = useSession();
  const isOpen = useSlice(() => view.value.phase === 'fight' && view.value.offers.some((offer) => offer.uses > 0));
  return isOpen ? <OpenBargain /> : null;
}
