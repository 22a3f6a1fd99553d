import { computed } from '@preact/signals';
import { changeSettings, settings } from '../../storage/settings.ts';

/** By control: what it is called, and its key until the player changes it. */
export const CONTROLS = {
  card1: ['Card 1', '1'],
  card2: ['Card 2', '2'],
  card3: ['Card 3', '3'],
  card4: ['Card 4', '4'],
  card5: ['Card 5', '5'],
  card6: ['Card 6', '6'],
  card7: ['Card 7', '7'],
  card8: ['Card 8', '8'],
  attack: ['Attack', 'A'],
  defend: ['Defend', 'D'],
  special: ['Special', 'S'],
  discard: ['Discard', 'X'],
  best: ['Select the best hand', 'B'],
  hint: ['Hint', 'I'],
  odds: ['Discard odds', 'O'],
  sort: ['Sort the cards', 'R'],
  target: ['Next target', 'T'],
  leave: ['Skip or leave a room', 'L'],
  hands: ['Poker hands', 'H'],
  glossary: ['Glossary', 'G'],
  deck: ['Deck', 'K'],
  map: ['Map', 'M'],
  history: ['History', 'Y'],
} as const;

export type Control = keyof typeof CONTROLS;
export const CONTROL_IDS = Object.keys(CONTROLS) as Control[];

/** Apart, so that a change to any other setting does not render every button again. */
const changedKeys = computed(() => settings.value.keys);

export const keys = computed(
  () =>
    Object.fromEntries(CONTROL_IDS.map((id) => [id, changedKeys.value[id] ?? CONTROLS[id][1]])) as Record<
      Control,
      string
    >,
);

/** Digits go by their place on the keyboard, since some layouts need Shift to type them. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1] ?? key.toUpperCase();
}

export function controlFor(key: string): Control | undefined {
  return CONTROL_IDS.find((control) => keys.value[control] === key);
}

/** A key that another control has is swapped with it, so that every control keeps one. */
export function bindKey(control: Control, key: string): void {
  const other = controlFor(key);
  changeSettings({ keys: { ...settings.value.keys, ...(other && { [other]: keys.value[control] }), [control]: key } });
}

/** Gives a button a key. Pressing the key clicks the button, so a key can do nothing that a pointer could not. */
export function bound(control: Control): { 'data-control': Control; 'aria-keyshortcuts': string } {
  return { 'data-control': control, 'aria-keyshortcuts': keys.value[control] };
}
