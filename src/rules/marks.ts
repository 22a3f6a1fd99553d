import { codesOf } from './catalog.ts';

/** What a fight can do to a card in the hand. A mark lasts until the end of the hero's turn. */
export const MARK_IDS = ['unmarked', 'frozen', 'burning', 'hexed', 'blessed', 'silenced'] as const;
export type MarkId = (typeof MARK_IDS)[number];
export const Mark = codesOf(MARK_IDS);
