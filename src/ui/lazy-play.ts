import { signal } from '@preact/signals';

type Play = typeof import('./play.ts');

/** The rules and every screen but the title. They load behind the title, which is usable without them. */
export const play = signal<Play | null>(null);

export async function loadPlay(): Promise<Play> {
  play.value = await import('./play.ts');
  return play.value;
}
