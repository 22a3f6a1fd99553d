import { signal } from '@preact/signals';
import type { Session } from './session/session.ts';

/** What is being played or watched. With none, the title shows. */
export const session = signal<Session | null>(null);

export type PanelId =
  | 'menu'
  | 'setup'
  | 'settings'
  | 'saves'
  | 'deck'
  | 'hands'
  | 'glossary'
  | 'history'
  | 'difficulty'
  | 'map'
  | 'credits'
  | 'review'
  | 'codex'
  | 'records';

/** The dialogs that are open over the screen, the topmost last. */
export const panels = signal<readonly PanelId[]>([]);

export function openPanel(panel: PanelId): void {
  panels.value = [...panels.value.filter((open) => open !== panel), panel];
}

export function closePanel(panel: PanelId): void {
  panels.value = panels.value.filter((open) => open !== panel);
}

export function show(next: Session | null): void {
  session.peek()?.finishPlayback();
  panels.value = [];
  session.value = next;
}

/** A message that stays until it is dismissed, such as that there is no WebGL. */
export const advice = signal<string | null>(null);
