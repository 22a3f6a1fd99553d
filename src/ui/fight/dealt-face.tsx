import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { CardFace, type Face } from '../parts/card-face.tsx';
import { hasSpareTime, inSpareTime } from '../spare-time.ts';

/** A card fades in when it is dealt or played, so its face can be drawn a few frames after it has its place. */
export function DealtFace({ card }: { card: Face }): JSX.Element | null {
  const isDrawn = useSignal(hasSpareTime());
  useLayoutEffect(() => {
    if (isDrawn.peek()) return;
    inSpareTime(() => {
      isDrawn.value = true;
    });
  }, [isDrawn]);
  return isDrawn.value ? <CardFace card={card} /> : null;
}
