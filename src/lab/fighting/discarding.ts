import { type BestPlay, type Command, countBits, type Game } from '../../game/index.ts';
import { imagineAfter } from './foresight.ts';
import { Holding } from './holding.ts';

/** How much a discard must add to the hand: little when discards would be left over, more when they will run out. */
const GAIN_WITH_PLENTY = 1.02;
const GAIN_WITH_FEW = 1.2;

const held = new Holding();
const drawn = new Holding();

/** Draws to a flush, a straight or a larger set, or keeps the best hand and looks for better beside it. */
function discardsWorthTrying(game: Game, attack: BestPlay): number[] {
  held.pickUp(game.sight);
  const keeps = [held.matches(), held.largestSet(), held.run(held.all, 1)];
  const shortestSuit = Math.max(3, countBits(held.longestSuit()) - 1);
  for (const suited of held.bySuit) if (countBits(suited) >= shortestSuit) keeps.push(held.filled(0, suited));
  if (held.madeHands().length > 1) keeps.push(attack.cards);
  return [...new Set(keeps.filter((kept, index) => kept !== 0 || index === 0).map((kept) => held.allBut(kept)))];
}

/** The mean of the best attacks after a discard. Damage past what would win the fight counts for nothing. */
function attackAfter(game: Game, discard: Command, samples: number): number {
  const enough = game.sight.toKillAll;
  let total = 0;
  for (let sample = 0; sample < samples; sample++) {
    const imagined = imagineAfter(game, discard, sample);
    total += Math.min(enough, imagined.appraiser.bestOf(drawn.promisingHands(imagined), 'attack').total);
  }
  return total / samples;
}

/** The discard that most improves on `attack` over sampled draws, if any is worth spending. */
export function bestDiscard(game: Game, attack: BestPlay, samples: number): Command | null {
  const { sight } = game;
  if (sight.discards === 0) return null;
  let best: Command | null = null;
  let bestTotal = 0;
  for (const cards of discardsWorthTrying(game, attack)) {
    const discard: Command = { kind: 'discard', cards };
    const total = game.whyIllegal(discard) === null ? attackAfter(game, discard, samples) : 0;
    if (total <= bestTotal) continue;
    best = discard;
    bestTotal = total;
  }
  const hasPlenty = sight.toKillAll <= sight.discards * bestTotal;
  return bestTotal > attack.total * (hasPlenty ? GAIN_WITH_PLENTY : GAIN_WITH_FEW) ? best : null;
}
