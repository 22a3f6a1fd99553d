import { HERO } from '../../components/entities.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { countBits, lowestBit } from '../../rules/arithmetic.ts';
import { bentShape } from '../../rules/bent-hands.ts';
import { MOST_CARDS_PLAYED, RANK_POINTS, rankOf, suitOf } from '../../rules/cards.ts';
import type { Effect } from '../../rules/effects.ts';
import { Mark } from '../../rules/marks.ts';
import { naturalHand, oneOfSuit, raiseHand, readCards, readSuits } from '../../rules/poker.ts';
import { isInGroup, timesScored } from './counting.ts';

export function rankPlay(play: Play): void {
  play.natural = naturalHand(play.shape, play.allowsFiveOfAKind);
  play.hand = raiseHand(play.natural, play.rowsRaised, play.allowsFiveOfAKind);
}

/** The mark that a card in the hand bears. Silence falls on a whole suit, so no card stores it. */
export function markOf({ Card, Fight }: World, card: number): number {
  const isSilenced = (Fight.silenced[HERO] & (1 << suitOf(Card.face[card]))) !== 0;
  return isSilenced && Card.mark[card] !== Mark.frozen ? Mark.silenced : Card.mark[card];
}

function positionsMarked(world: World, play: Play, mark: number): number {
  let positions = 0;
  for (let rest = play.selection; rest !== 0; rest &= rest - 1) {
    if (markOf(world, play.cards[lowestBit(rest)]) === mark) positions |= rest & -rest;
  }
  return positions;
}

/** A frozen card is not read at all. A silenced one lends its rank, and nothing else. */
function readMarkedCards(world: World, play: Play): void {
  const thawed = play.selection & ~positionsMarked(world, play, Mark.frozen);
  play.scoring = thawed & ~positionsMarked(world, play, Mark.silenced);
  readCards(play, world.Card.face, play.cards, play.scoring);
  const { points, suitCounts } = play;
  readCards(play, world.Card.face, play.cards, thawed);
  play.points = points;
  readSuits(play, suitCounts);
}

/** Starts `play` afresh from some of its `cards`, as no relic has touched it. Unless it `peeks`, face-down cards are left out. */
export function readPlay(world: World, play: Play, selection: number, peeks = false): void {
  const { Piles, Fight } = world;
  const faceDown = Piles.faceDown[HERO];
  play.selection = peeks ? selection : selection & ~faceDown;
  play.scoring = play.selection;
  play.held = ((1 << Piles.handCount[HERO]) - 1) & ~(selection | faceDown);
  if ((Fight.hasMarks[HERO] | Fight.silenced[HERO]) === 0) readCards(play, world.Card.face, play.cards, play.selection);
  else readMarkedCards(world, play);
  play.wilds = 0;
  play.bends = 0;
  play.repeated = 0;
  play.allowsFiveOfAKind = false;
  play.rowsRaised = 0;
  rankPlay(play);
}

/** The scoring cards that an effect means: those of its group, or else the card that holds it. */
function positionsMeant(world: World, play: Play, { cards }: Effect, source: number): number {
  let positions = 0;
  for (let rest = play.scoring; rest !== 0; rest &= rest - 1) {
    const card = play.cards[lowestBit(rest)];
    if (cards === null ? card === source : isInGroup(world, card, cards)) positions |= rest & -rest;
  }
  return positions;
}

/** Applies a bend or makes cards wild. Returns how many rows that lifted the hand. */
export function bendPlay(world: World, play: Play, effect: Effect, source: number): number {
  if (effect.kind === 'bend') play.bends |= effect.variant;
  else play.wilds |= positionsMeant(world, play, effect, source);
  if (play.size < MOST_CARDS_PLAYED - 1) return 0;
  let { suitCounts } = play;
  for (let rest = play.wilds; rest !== 0; rest &= rest - 1) {
    suitCounts -= oneOfSuit(suitOf(world.Card.face[play.cards[lowestBit(rest)]]));
  }
  const before = play.hand;
  play.shape = Math.max(play.shape, bentShape(play, play.bends, suitCounts, countBits(play.wilds)));
  rankPlay(play);
  return play.hand - before;
}

/** Scores cards `times` more. Returns how many cards that was. */
export function repeatCards(world: World, play: Play, effect: Effect, source: number, times: number): number {
  const positions = positionsMeant(world, play, effect, source);
  for (let rest = positions; rest !== 0; rest &= rest - 1) {
    const position = lowestBit(rest);
    play.repeats[position] = timesScored(play, position) - 1 + times;
    play.points += times * RANK_POINTS[rankOf(world.Card.face[play.cards[position]])];
  }
  play.repeated |= positions;
  return countBits(positions);
}
