import { HERO } from '../../components/entities.ts';
import type { Change } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { RARITIES } from '../../content/relics/relic.ts';
import { RELICS } from '../../content/relics.ts';
import { HAND_SIZE, NO_ELEMENT, SUIT_NAMES } from '../../rules/cards.ts';
import type { Effect } from '../../rules/effects.ts';
import { MARK_IDS, Mark } from '../../rules/marks.ts';
import { plural } from '../../rules/phrases.ts';
import { randomBelow, Stream } from '../../rules/random.ts';
import { Phase } from '../../rules/run.ts';
import { indexRelics } from '../shared/belongings.ts';
import { nameOf } from '../shared/fighters.ts';
import { addNewOffer, openOffers, rollBargain } from '../shared/offers.ts';
import { isFaceDown } from '../shared/piles.ts';
import { markOf } from '../shared/reading.ts';
import { postNotice } from './notices.ts';

// What enemies and floors do to the hero's cards and relics. Each returns its notice, or null if nothing came of it.

const markable = new Uint16Array(HAND_SIZE);

function markCardsInHand(world: World, mark: number, count: number): string | null {
  const { Piles, Card } = world;
  let open = 0;
  for (let position = 0; position < Piles.handCount[HERO]; position++) {
    const card = Piles.hand[position];
    if (markOf(world, card) === Mark.unmarked && !isFaceDown(world, position)) markable[open++] = card;
  }
  const marked = Math.min(count, open);
  for (let left = open; left > open - marked; left--) {
    const chosen = randomBelow(world.Random.streams, Stream.meddling, left);
    Card.mark[markable[chosen]] = mark;
    markable[chosen] = markable[left - 1];
    world.Fight.hasMarks[HERO] = 1;
  }
  // Some floors mark cards on every turn, and a bot has no use for the wording.
  return marked === 0 || world.log === null ? null : `${plural(marked, 'card')} ${MARK_IDS[mark]}`;
}

function veil({ Fight, log }: World, count: number): string | null {
  Fight.veils[HERO] = Math.min(HAND_SIZE, Fight.veils[HERO] + count);
  return log === null ? null : `${plural(count, 'draw')} face down`;
}

function silence({ Fight, pending }: World): string | null {
  const { element } = pending.play;
  Fight.silenced[HERO] = element === NO_ELEMENT ? 0 : 1 << element;
  return element === NO_ELEMENT ? null : `${SUIT_NAMES[element]} silenced`;
}

/** Among equals, the one that she has held longest. */
function swallow(world: World): string | null {
  const { Relic, Inventory } = world;
  const rarityOf = (relic: number): number => RARITIES.indexOf(RELICS.all[Relic.kind[relic]].rarity);
  const [rarest] = world.relics
    .slice(0, Inventory.relicCount[HERO])
    .filter((relic) => Relic.swallowed[relic] === 0)
    .sort((one, other) => rarityOf(other) - rarityOf(one));
  if (rarest === undefined) return null;
  Relic.swallowed[rarest] = 1;
  indexRelics(world);
  return `Swallowed ${nameOf(world, rarest)}`;
}

function bargain(world: World, count: number): string {
  openOffers(world, Phase.fight);
  for (let made = 0; made < count; made++) addNewOffer(world, rollBargain);
  return 'Offers a bargain';
}

function meddle(world: World, { kind, variant }: Effect, amount: number): string | null {
  if (kind === 'mark') return markCardsInHand(world, variant, amount);
  if (kind === 'veil') return veil(world, amount);
  if (kind === 'silence') return silence(world);
  return kind === 'swallow' ? swallow(world) : bargain(world, amount);
}

export function commitMeddling(world: World, { source, amount }: Change, effect: Effect): void {
  const text = meddle(world, effect, amount);
  if (text !== null) postNotice(world, source, text);
}
