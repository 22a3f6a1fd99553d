import { type Action, type BestPlay, type Command, countBits, type Game, Hand, type Sight } from '../../game/index.ts';
import { favouriteHand, type Plan, planFor } from '../building/plan.ts';
import { Holding } from './holding.ts';

/** As shares of max HP. */
const HEAVY_BLOW = 0.17;
const LAST_RESERVE = 0.1;
/** A Defend that stops less of a blow than this is a wasted turn. */
const USEFUL_COVER = 0.5;

const holding = new Holding();

export function play({ cards }: BestPlay, action: Action, target?: number): Command {
  return { kind: 'play', cards, action, target };
}

/** A bot's way out, when a rule that it knows nothing of forbids what it wanted. */
export function orAnythingLegal(game: Game, command: Command): Command {
  return game.whyIllegal(command) === null ? command : game.legalCommands()[0];
}

export function threatTo(sight: Sight): number {
  return sight.incomingDamage - sight.block;
}

export function isHeavy(threat: number, sight: Sight): boolean {
  return threat > HEAVY_BLOW * sight.maxHp || threat >= sight.hp;
}

/** Healing keeps, so it is drunk only when the next blows would leave next to nothing. */
export function lastMinuteHealing(game: Game, threat: number): Command | null {
  const { sight } = game;
  if (sight.hp - threat > LAST_RESERVE * sight.maxHp) return null;
  for (let slot = 0; slot < sight.potionCount; slot++) {
    const drink: Command = { kind: 'potion', slot };
    if (sight.potion(slot).kind === 'healing' && game.whyIllegal(drink) === null) return drink;
  }
  return null;
}

function worthKeeping(plan: Plan): number {
  const suited = holding.longestSuit();
  if (countBits(suited) >= (plan === 'suits' ? 3 : 4) && plan !== 'sets' && plan !== 'runs') return suited;
  return (plan === 'runs' && (holding.run(holding.all, 1) || holding.run(holding.all, 2))) || holding.matches();
}

/** Anything from a straight up will do, until a hand has been mastered enough to be worth chasing. */
function fishFor({ sight, appraiser }: Game, attack: BestPlay): Command | null {
  if (sight.discards === 0) return null;
  const favourite = favouriteHand(sight);
  const hand = appraiser.handOf(attack.cards);
  const mastered = sight.mastery(hand);
  if (hand >= Hand.straight ? mastered + 2 >= sight.mastery(favourite) : hand === favourite && mastered > 2)
    return null;
  const cards = holding.allBut(worthKeeping(planFor(favourite)));
  return cards === 0 ? null : { kind: 'discard', cards };
}

/** The best hand held, or a discard in hope of a better one. */
export function attackOrFish(game: Game, action: Action): Command {
  const best = game.appraiser.bestOf(holding.promisingHands(game), action);
  return (action === 'attack' ? fishFor(game, best) : null) ?? play(best, action);
}

function livingEnemies(sight: Sight): number {
  let living = 0;
  for (let place = 0; place < sight.lineLength; place++) if (sight.toKill(place) > 0) living++;
  return living;
}

function react(game: Game): Command {
  const { sight, appraiser } = game;
  const hands = holding.promisingHands(game);
  const attack = appraiser.bestOf(hands, 'attack');
  if (attack.total >= sight.toKillAll) return play(attack, 'attack');

  // Refusing a bargain has a price too, so one that it can afford is taken unread.
  if (sight.offerCount > 0 && 2 * sight.hp > sight.maxHp) return { kind: 'take', offer: 0 };

  const threat = threatTo(sight);
  if (isHeavy(threat, sight)) {
    const defence = appraiser.bestOf(hands, 'defend');
    const helps = sight.turnsUntilRage > 0 ? defence.total >= USEFUL_COVER * threat : threat >= sight.hp;
    if (helps) return lastMinuteHealing(game, threat - defence.total) ?? play(defence, 'defend');
  }
  const preparation = fishFor(game, attack) ?? lastMinuteHealing(game, threat);
  if (preparation !== null) return preparation;
  if (sight.charges > 0) {
    const special = appraiser.bestOf(hands, 'special');
    if (special.total * livingEnemies(sight) > attack.total) return play(special, 'special');
  }
  return play(attack, 'attack');
}

/** The best hand now, simple discards, and a Defend against big hits. Look-ahead plays its futures out with this. */
export function instinct(game: Game): Command {
  return orAnythingLegal(game, react(game));
}
