import type { Controller, GUI } from 'lil-gui';
import { type ComponentChild, render } from 'preact';
import { mount } from './lifetime.ts';
import { attempt } from './status.ts';

export function addFolder(parent: GUI, title: string): GUI {
  return parent.addFolder(title).close();
}

export function addButton(folder: GUI, name: string, action: () => unknown): Controller {
  return folder.add({ press: () => attempt(action) }, 'press').name(name);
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
