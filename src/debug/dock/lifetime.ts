import { effect, untracked } from '@preact/signals';
import { type ComponentChild, render } from 'preact';

// Whatever a tool starts, it registers here, so that closed tools leave no listener, timer or worker behind.

const cleanUps: (() => void)[] = [];

export function whenClosed(cleanUp: () => void): void {
  cleanUps.push(cleanUp);
}

/** Calls `react` now, and whenever a signal that `read` uses changes. It may return a function that undoes it. */
export function watch<Value>(read: () => Value, react: (value: Value) => unknown): void {
  whenClosed(
    effect(() => {
      const value = read();
      const undo = untracked(() => react(value));
      return typeof undo === 'function' ? () => undo() : undefined;
    }),
  );
}

/** Renders into a new last child of `parent`. */
export function mount(parent: Element, content: ComponentChild): HTMLElement {
  const holder = parent.appendChild(document.createElement('div'));
  render(content, holder);
  whenClosed(() => render(null, holder));
  return holder;
}

export function isAnythingOpen(): boolean {
  return cleanUps.length > 0;
}

export function closeEverything(): void {
  for (const cleanUp of cleanUps.splice(0).reverse()) cleanUp();
}
