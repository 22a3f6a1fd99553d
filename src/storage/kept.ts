import { fingerprint, InvalidInput, parseJson } from '../game/index.ts';
import type { Contents } from './database.ts';

const KEPT_PREFIX = 'kept.';

/** Something stored that this release cannot read. */
export interface Unreadable {
  kind: string;
  text: string;
  reason: string;
}

/** What `read` makes of stored text. If it refuses, the text joins `unreadable` and the result is null. */
export function readOrKeep<Result>(
  kind: string,
  text: string | undefined,
  read: (input: unknown) => Result,
  unreadable: Unreadable[],
): Result | null {
  if (text === undefined) return null;
  try {
    return read(parseJson(text));
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    unreadable.push({ kind, text, reason: error.message });
    return null;
  }
}

export type Kept = Pick<Unreadable, 'kind' | 'text'>;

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
