import { session } from '../navigation.ts';
import { openBudget } from '../spare-time.ts';
import type { Control } from './controls.ts';
import { activeLayer, clickIn, type Direction, moveFocus } from './focus.ts';

const POLL_MS = 30;
const STICK_THRESHOLD = 0.6;
const REPEAT_DELAY_POLLS = 13;
const REPEAT_EVERY_POLLS = 4;

const use = (control: Control) => (): void => void clickIn(`[data-control="${control}"]`);

function move(direction: Direction): void {
  const focused = document.activeElement;
  if (
    !(focused instanceof HTMLInputElement && focused.type === 'range') ||
    direction === 'up' ||
    direction === 'down'
  ) {
    moveFocus(direction);
    return;
  }
  focused.stepUp(direction === 'right' ? 1 : -1);
  focused.dispatchEvent(new Event('input', { bubbles: true }));
}

/** By button of the standard layout. */
const BUTTONS: Partial<Record<number, () => void>> = {
  0: () =>
    document.activeElement?.matches('button, a') ? (document.activeElement as HTMLElement).click() : moveFocus('down'),
  // In a room it only points at the way out, so that a slip cannot throw a reward away.
  1: () => clickIn('[data-back]') || activeLayer().querySelector<HTMLElement>('[data-control="leave"]')?.focus(),
  2: use('attack'),
  3: use('defend'),
  4: use('discard'),
  5: use('special'),
  6: use('best'),
  7: use('hint'),
  8: use('hands'),
  9: () => void clickIn('[data-menu]'),
};

export const GAMEPAD_HELP =
  'The pad or left stick moves, A presses and B goes back. X attacks, Y defends, RB is Special and LB discards. LT selects the best hand, RT gives a hint, and Start opens the menu.';

/** Each way's pad button, stick axis and sign. */
const DIRECTIONS: Record<Direction, [number, number, number]> = {
  up: [12, 1, -1],
  down: [13, 1, 1],
  left: [14, 0, -1],
  right: [15, 0, 1],
};

/** For how many polls each input has been held. */
const held = new Map<string, number>();

function track(input: string, isDown: boolean, repeats: boolean, act: () => void): void {
  const polls = isDown ? (held.get(input) ?? 0) + 1 : 0;
  held.set(input, polls);
  if (polls !== 1 && !(repeats && polls > REPEAT_DELAY_POLLS && polls % REPEAT_EVERY_POLLS === 0)) return;
  document.documentElement.classList.add('gamepad');
  openBudget();
  act();
  session.peek()?.hurry();
}

function poll(): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  for (const [button, act] of Object.entries(BUTTONS)) {
    if (act)
      track(
        button,
        pads.some((pad) => pad.buttons[Number(button)]?.pressed),
        false,
        act,
      );
  }
  for (const [direction, [button, axis, sign]] of Object.entries(DIRECTIONS)) {
    const isDown = pads.some((pad) => pad.buttons[button]?.pressed || pad.axes[axis] * sign > STICK_THRESHOLD);
    track(direction, isDown, true, () => move(direction as Direction));
  }
}

/** Gamepads have no events for their buttons, so they are polled, but only while one is connected. */
export function listenToGamepads(): void {
  let timer: number | undefined;
  const update = (): void => {
    clearInterval(timer);
    if (navigator.getGamepads().some(Boolean)) timer = window.setInterval(poll, POLL_MS);
  };
  addEventListener('gamepadconnected', update);
  addEventListener('gamepaddisconnected', update);
}
