import { HERO } from '../../components/entities.ts';
import type { Play } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { MARKS } from '../../content/marks.ts';
import { HAND_SIZE } from '../../rules/cards.ts';
import { Mark } from '../../rules/marks.ts';
import { indexRelics } from './belongings.ts';
import { queueEffects } from './effects.ts';
import { dropCards, selectedCards } from './piles.ts';
import { markOf } from './reading.ts';

export function queuePlayedMarks(world: World, play: Play): void {
  if (world.Fight.hasMarks[HERO] === 0) return;
  for (const card of selectedCards(play.cards, play.selection)) {
    queueEffects(world, MARKS[markOf(world, card)].ifPlayed, HERO, card);
  }
}

/** Burning cards leave the fight, as long as a full hand is left to draw. */
export function queueHeldMarks(world: World): void {
  if (world.Fight.hasMarks[HERO] === 0) return;
  const { hand, handCount, drawCount, spentCount } = world.Piles;
  for (let position = handCount[HERO] - 1; position >= 0; position--) {
    const mark = markOf(world, hand[position]);
    queueEffects(world, MARKS[mark].ifHeld, HERO, hand[position]);
    const cardsLeft = handCount[HERO] + drawCount[HERO] + spentCount[HERO];
    if (mark === Mark.burning && cardsLeft > HAND_SIZE) dropCards(world, 1 << position);
  }
}

export function clearMarks({ Fight, Card }: World): void {
  if (Fight.hasMarks[HERO] === 0) return;
  Fight.hasMarks[HERO] = 0;
  Card.mark.fill(Mark.unmarked);
}

/** Undoes all that a fight has done to the hero's cards and relics. */
export function endMeddling(world: World): void {
  const { Fight, Relic } = world;
  clearMarks(world);
  Fight.silenced[HERO] = 0;
  Fight.veils[HERO] = 0;
  world.Piles.faceDown[HERO] = 0;
  if (!Relic.swallowed.includes(1)) return;
  Relic.swallowed.fill(0);
  indexRelics(world);
}
