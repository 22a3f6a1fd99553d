import { session } from '../navigation.ts';
import { openBudget } from '../spare-time.ts';
import { controlFor, keyOf } from './controls.ts';
import { clickIn, type Direction, moveFocus } from './focus.ts';
import { listenToGamepads } from './gamepad.ts';

interface InputHooks {
  onFirstGesture(): void;
  onDebugKey(): void;
}

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** Returns whether the key meant something. */
function pressKey(event: KeyboardEvent): boolean {
  const direction = ARROWS[event.key];
  if (direction) {
    moveFocus(direction);
    return true;
  }
  if (event.repeat) return false;
  if (event.key === 'Escape') return clickIn('[data-menu]');
  const control = controlFor(keyOf(event));
  return control !== undefined && clickIn(`[data-control="${control}"]`);
}

/** A field takes the keys that it has a use for. Up and down still leave it. */
function isTyping({ target, key }: KeyboardEvent): boolean {
  const element = target as HTMLElement;
  if (element !== document.body && !element.closest?.('#app')) return true;
  return element.matches('input, textarea') && key !== 'ArrowUp' && key !== 'ArrowDown';
}

/** The second click of a double-click must not land on whatever the first one put under the pointer. */
function guardDoubleClicks(): void {
  let lastButton: Element | null = null;
  const guard = (event: MouseEvent): void => {
    const button = (event.target as Element).closest('button');
    if (event.detail > 1 && lastButton?.isConnected === false) event.stopImmediatePropagation();
    else lastButton = button;
  };
  addEventListener('click', guard, { capture: true });
}

export function listenToInput({ onFirstGesture, onDebugKey }: InputHooks): void {
  const untilFirst = new AbortController();
  untilFirst.signal.addEventListener('abort', onFirstGesture);
  for (const type of ['click', 'keydown']) addEventListener(type, () => untilFirst.abort(), untilFirst);

  for (const type of ['click', 'keydown']) addEventListener(type, openBudget, { capture: true });
  guardDoubleClicks();
  // These run after the control that was pressed, so an input both applies and hurries what was playing before it.
  addEventListener('click', () => session.peek()?.hurry());
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === '`' && !(event.target as Element).matches('input, textarea')) onDebugKey();
    else if (isTyping(event)) return;
    else if (pressKey(event)) event.preventDefault();
    else if (!event.repeat) session.peek()?.hurry();
  });
  listenToGamepads();
}
