import type { ReadonlySignal } from '@preact/signals';
import type { ButtonHTMLAttributes, JSX } from 'preact';
import { playSound } from '../theatre.ts';
import { classes } from './classes.ts';

type ButtonProps = Omit<ButtonHTMLAttributes<HTMLButtonElement>, 'class' | 'disabled'> & {
  class?: string;
  /** An unavailable button keeps its place in the tab order, so that focus is never dropped. */
  unavailable?: boolean | ReadonlySignal<true | undefined>;
  onPress: () => void;
};

/** A button with no look of its own. */
export function Pressable({ unavailable = false, onPress, ...button }: ButtonProps): JSX.Element {
  const press = (): void => {
    const isRefused = typeof unavailable === 'object' ? unavailable.peek() : unavailable;
    playSound(isRefused ? 'refuse' : 'press');
    if (!isRefused) onPress();
  };
  return <button type="button" aria-disabled={unavailable || undefined} onClick={press} {...button} />;
}

export function Button({ class: kind, ...button }: ButtonProps): JSX.Element {
  return <Pressable class={classes('button', kind)} {...button} />;
}
