import type { Icon } from '../rules/catalog.ts';
import type { Effect } from '../rules/effects.ts';
import { gain, loseHp } from '../rules/effects.ts';
import type { MarkId } from '../rules/marks.ts';
import { MARK_IDS } from '../rules/marks.ts';

export interface CardMark {
  readonly name: string;
  readonly icon: Icon;
  /** What it does besides its effects. */
  readonly text: string;
  readonly ifPlayed: readonly Effect[];
  /** At the end of the turn. */
  readonly ifHeld: readonly Effect[];
}

function mark(
  name: string,
  icon: Icon,
  text: string,
  { ifPlayed = [], ifHeld = [] }: Partial<CardMark> = {},
): CardMark {
  return { name, icon, text, ifPlayed, ifHeld };
}

const FADES = 'This fades at the end of your turn.';

const BY_ID: Record<MarkId, CardMark> = {
  unmarked: mark('Unmarked', 'gi:card-play', ''),
  frozen: mark(
    'Frozen',
    'gi:frozen-block',
    'Counts for nothing in a hand: no points, rank or suit. It thaws at the end of your turn.',
  ),
  burning: mark(
    'Burning',
    'gi:burning-round-shot',
    'It is then ash until the fight ends. Play it or discard it first.',
    { ifHeld: [gain('burn', 1)] },
  ),
  hexed: mark('Hexed', 'gi:voodoo-doll', FADES, { ifPlayed: [loseHp(0.04)] }),
  blessed: mark('Blessed', 'gi:sunbeams', FADES, { ifPlayed: [gain('strength', 1)] }),
  silenced: mark('Silenced', 'gi:silence', 'Its rank still counts. It has no points, suit or enchantment.'),
};

export const MARKS: readonly CardMark[] = MARK_IDS.map((id) => BY_ID[id]);
