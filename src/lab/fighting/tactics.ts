import { type BestPlay, type Command, type Game, POTION_SLOTS, SELECTIONS } from '../../game/index.ts';
import { bestDiscard } from './discarding.ts';
import { bestByForesight, imagineAfter } from './foresight.ts';
import { Holding } from './holding.ts';
import { isHeavy, lastMinuteHealing, orAnythingLegal, play, threatTo } from './instinct.ts';

/** How many futures to imagine for each option. */
export interface Effort {
  readonly draws: number;
  readonly futuresPerRound: number;
}

/** A blow under this share of max HP is never worth a turn of Defend. */
const SCRATCH = 0.06;

const holding = new Holding();

export function winsOutright(game: Game, command: Command): boolean {
  return game.whyIllegal(command) === null && imagineAfter(game, command, 0).sight.outcome === 'won';
}

/** The best hand, and the best of what would be left beside it, which saves the best for the next attack. */
function defences({ appraiser }: Game, hands: readonly number[], attack: BestPlay): Command[] {
  const strongest = appraiser.bestOf(hands, 'defend');
  const leftovers = holding.filled(0, holding.all & ~attack.cards);
  return [play(strongest, 'defend'), { kind: 'play', cards: leftovers, action: 'defend' }];
}

/** An attack on each enemy behind the front one that it would kill, or that leads the others. */
function aimedAttacks({ sight, appraiser }: Game, hands: readonly number[]): Command[] {
  const attacks: Command[] = [];
  let isFront = true;
  for (let place = 0; place < sight.lineLength; place++) {
    if (sight.toKill(place) === 0) continue;
    if (!isFront) {
      const aimed = appraiser.bestOf(hands, 'attack', place);
      if (aimed.total >= sight.toKill(place) || sight.enemy(place).rank === 'boss')
        attacks.push(play(aimed, 'attack', place));
    }
    isFront = false;
  }
  return attacks;
}

/** Whatever a potion does, trying it tells. They are kept for hard fights, unless the belt is full. */
function potions({ sight }: Game): Command[] {
  const isPressed = sight.room !== 'fight' || 3 * sight.hp < sight.maxHp || sight.potionCount === POTION_SLOTS;
  const uses: Command[] = [];
  for (let slot = 0; isPressed && slot < sight.potionCount; slot++) {
    if (sight.potion(slot).kind !== 'healing') uses.push({ kind: 'potion', slot });
  }
  return uses;
}

function bargains({ sight }: Game): Command[] {
  return Array.from({ length: sight.offerCount }, (_, offer) => ({ kind: 'take', offer }));
}

/** Narrows the hundreds of legal commands to a handful, and plays each out in imagination. */
export function deliberate(game: Game, effort: Effort): Command {
  const { sight, appraiser } = game;
  const attack = appraiser.bestOf(SELECTIONS[sight.handSize], 'attack');
  attack.cards = holding.pickUp(sight).withDuds(attack.cards);
  const strike = play(attack, 'attack');
  if (winsOutright(game, strike)) return strike;

  const threat = threatTo(sight);
  const discard = bestDiscard(game, attack, effort.draws);
  if (discard !== null && !isHeavy(threat, sight)) return discard;

  const hands = [attack.cards, ...holding.promisingHands(game)];
  const options = [
    discard ?? strike,
    ...(threat > SCRATCH * sight.maxHp || threat >= sight.hp ? defences(game, hands, attack) : []),
    ...(sight.charges > 0 ? [play(appraiser.bestOf(hands, 'special'), 'special')] : []),
    ...aimedAttacks(game, hands),
    ...potions(game),
    ...bargains(game),
    lastMinuteHealing(game, threat),
  ].filter((option): option is Command => option !== null && game.whyIllegal(option) === null);
  return options.length > 0 ? bestByForesight(game, options, effort.futuresPerRound) : orAnythingLegal(game, strike);
}
