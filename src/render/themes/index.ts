import { baleteGrove } from './balete-grove.ts';
import type { Theme } from './theme.ts';

export const THEMES: readonly Theme[] = [baleteGrove];

/** Themes are numbered from 1, and start again after the last. */
export function themeFor(number: number): Theme {
  return THEMES[(number - 1) % THEMES.length] ?? THEMES[0];
}
