import type { CardView } from '../../game/index.ts';
import type { Settings } from '../../storage/settings.ts';

export function sortCards(cards: readonly CardView[], sortBy: Settings['sortBy']): CardView[] {
  return cards.toSorted((a, b) => (sortBy === 'suit' && a.suit - b.suit) || b.rank - a.rank || a.suit - b.suit);
}
