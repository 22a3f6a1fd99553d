import { TUNING } from '../../content/tuning.ts';

// Other content builds tables from TUNING as it loads. This file must load before it, and so imports none of it.

/** Any part of `TUNING`. A list is replaced whole. */
export type Overrides = Readonly<Record<string, unknown>>;

function overwrite(into: Record<string, unknown>, from: Overrides): void {
  for (const [key, value] of Object.entries(from)) {
    if (typeof value !== 'object' || Array.isArray(value)) into[key] = value;
    else overwrite(into[key] as Record<string, unknown>, value as Overrides);
  }
}

/** Changes this thread's rules for good. Call it before importing the game. */
export function applyOverrides(overrides: Overrides): void {
  overwrite(TUNING, overrides);
}
