import { fingerprint, InvalidInput, parseJson } from '../game/index.ts';
import type { Contents } from './database.ts';

const KEPT_PREFIX = 'kept.';

/** Something stored that this release cannot read. */
export interface Kept {
  kind: string;
  text: string;
}

/** One that is still where it was found, under `keys`. */
export interface Unreadable extends Kept {
  keys: readonly string[];
  reason: string;
}

/** What `read` makes of stored text. If it refuses, the text joins `unreadable` and the result is null. */
export function readOrKeep<Result>(
  found: Omit<Unreadable, 'reason'>,
  read: (input: unknown) => Result,
  unreadable: Unreadable[],
): Result | null {
  try {
    return read(parseJson(found.text));
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    unreadable.push({ ...found, reason: error.message });
    return null;
  }
}

/** It depends on the text, so that nothing is kept twice and nothing kept is ever replaced. */
export function keptKey({ kind, text }: Kept): string {
  return `${KEPT_PREFIX}${kind}.${fingerprint(text)}`;
}

export function keeping(items: readonly Kept[]): Record<string, string> {
  return Object.fromEntries(items.map((item) => [keptKey(item), item.text]));
}

export function keptIn(contents: Contents): Kept[] {
  return Array.from(contents)
    .filter(([key]) => key.startsWith(KEPT_PREFIX))
    .map(([key, text]) => ({ kind: key.split('.')[1], text }));
}
