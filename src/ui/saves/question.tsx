import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { InvalidInput } from '../../game/index.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';

interface Asking {
  title: string;
  lines: readonly string[];
  /** The names of the buttons. Closing the dialog also means `no`. */
  yes?: string;
  no: string;
}

const asked = signal<(Asking & { resolve: (isYes: boolean) => void }) | null>(null);

/** There is one question at a time. An earlier one that is still open gets `no`. */
export function ask(asking: Asking): Promise<boolean> {
  asked.peek()?.resolve(false);
  return new Promise((resolve) => {
    asked.value = { ...asking, resolve };
  });
}

/** Runs `open`, and tells the player why if it refuses her file or link. */
export async function explainRefusal(title: string, open: () => Promise<void>): Promise<void> {
  try {
    await open();
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    await ask({ title, lines: [`${error.message}.`, 'Nothing of yours has been changed.'], no: 'OK' });
  }
}

export function Question(): JSX.Element | null {
  if (!asked.value) return null;
  const { title, lines, yes, no, resolve } = asked.value;
  const answer = (isYes: boolean): void => {
    asked.value = null;
    resolve(isYes);
  };
  return (
    <Dialog key={title} title={title} class="narrow question" onClose={() => answer(false)}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <div class="row" data-start>
        <Button onPress={() => answer(false)}>{no}</Button>
        {yes && (
          <Button class="primary" onPress={() => answer(true)}>
            {yes}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
