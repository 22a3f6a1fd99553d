import type { Controller, GUI } from 'lil-gui';
import { type ComponentChild, render } from 'preact';
import { mount, watch } from './lifetime.ts';
import { attempt } from './status.ts';

export function addFolder(parent: GUI, title: string): GUI {
  return parent.addFolder(title).close();
}

export function addButton(folder: GUI, name: string, action: () => unknown): Controller {
  return folder.add({ press: () => attempt(action) }, 'press').name(name);
}

/** A checkbox that follows the signals in `read`, and springs back when `write` throws. Returns the rest of its row. */
export function addSwitch(
  folder: GUI,
  name: string,
  read: () => boolean,
  write: (isOn: boolean) => unknown,
): HTMLElement {
  const state = {
    get isOn(): boolean {
      return read();
    },
    set isOn(isOn: boolean) {
      attempt(() => write(isOn));
    },
  };
  const controller = folder.add(state, 'isOn').name(name);
  watch(read, () => controller.updateDisplay());
  return controller.$widget;
}

/** A button whose name follows the signals in `name`. */
export function addToggle(folder: GUI, name: () => string, action: () => unknown): void {
  const button = addButton(folder, '', action);
  watch(name, (text) => button.name(text));
}

/** Has every field show what its object now holds. */
export function refreshFields(folder: GUI): void {
  for (const controller of folder.controllersRecursive()) controller.updateDisplay();
}

/** Dropdown options that show names and yield ids, in alphabetical order. */
export function byName(entries: readonly { id: string; name: string }[]): Record<string, string> {
  return Object.fromEntries(entries.toSorted((a, b) => a.name.localeCompare(b.name)).map(({ id, name }) => [name, id]));
}

/** Gives a folder its one live readout, which is rendered only while the folder is open. */
export function addReadout(folder: GUI, content: ComponentChild): void {
  const holder = mount(folder.$children, null);
  holder.className = 'debug-readout';
  folder.onOpenClose(() => render(folder._closed ? null : content, holder));
}
