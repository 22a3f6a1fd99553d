import {
  type Command,
  type CommandOf,
  countBits,
  formatNumber,
  type Game,
  HANDS,
  handInWords,
  plural,
} from '../game/index.ts';
import { imagineAfter } from './fighting/foresight.ts';
import { Holding } from './fighting/holding.ts';
import { threatTo } from './fighting/instinct.ts';
import { winsOutright } from './fighting/tactics.ts';

const DRAWS_SAMPLED = 200;

const holding = new Holding();

function bestAttack(game: Game): { hand: number; total: number } {
  const { appraiser } = game;
  const { cards, total } = appraiser.bestOf(holding.promisingHands(game), 'attack');
  return { hand: appraiser.handOf(cards), total };
}

function whyDiscard(game: Game, discard: CommandOf<'discard'>): string {
  const now = bestAttack(game);
  const improvements = HANDS.map(() => 0);
  let improved = 0;
  for (let sample = 0; sample < DRAWS_SAMPLED; sample++) {
    const { hand, total } = bestAttack(imagineAfter(game, discard, sample));
    if (total <= now.total) continue;
    improvements[hand]++;
    improved++;
  }
  const likeliest = handInWords(improvements.lastIndexOf(Math.max(...improvements)));
  const tenths = Math.max(1, Math.round((10 * improved) / DRAWS_SAMPLED));
  const often = tenths === 10 ? 'nearly always' : `about ${plural(tenths, 'time')} in 10`;
  return `Discard ${plural(countBits(discard.cards), 'card')}: your attack improves ${often}, most often as ${likeliest}.`;
}

function firstKilled(game: Game, command: Command): string | null {
  const { sight } = game;
  const after = imagineAfter(game, command, 0).sight;
  // A summons reorders the line, and then no place can be trusted to mean the same enemy.
  for (let place = 0; place < sight.lineLength && after.lineLength === sight.lineLength; place++) {
    const isSame = after.enemy(place) === sight.enemy(place);
    if (isSame && sight.toKill(place) > 0 && after.toKill(place) === 0) return sight.enemy(place).name;
  }
  return null;
}

function whyPlay(game: Game, command: CommandOf<'play'>): string {
  const { sight, appraiser } = game;
  const { cards, action, target } = command;
  const hand = handInWords(appraiser.handOf(cards));
  const total = appraiser.total(cards, action, target);
  if (action === 'defend') {
    const threat = formatNumber(Math.max(0, threatTo(sight)));
    return `Defend with ${hand}: ${formatNumber(total)} Block against the ${threat} damage coming.`;
  }
  const aim = target === undefined ? '' : ` ${sight.enemy(target).name}`;
  const opening = action === 'attack' ? `Attack${aim} with ${hand}` : `Use a Special with ${hand}`;
  if (winsOutright(game, command)) return `${opening}: it wins the fight.`;
  const killed = firstKilled(game, command);
  if (killed !== null) return `${opening}: it finishes off ${killed}.`;
  if (action === 'special') return `${opening}: it hits every enemy, for ${formatNumber(total)} at the front.`;
  return `${opening}: ${formatNumber(total)} damage now is worth more than defending or waiting.`;
}

/** One line in plain words that says what a fight command does for the hero. */
export function reasonFor(game: Game, command: Command): string {
  if (command.kind === 'play') return whyPlay(game, command);
  if (command.kind === 'discard') return whyDiscard(game, command);
  if (command.kind !== 'potion') {
    const bargain = command.kind === 'take' ? game.sight.affordable(command.offer) : null;
    return `Take the bargain, ${bargain?.name}: the rest of the fight goes better with it.`;
  }
  const { name, kind } = game.sight.potion(command.slot);
  return kind === 'healing'
    ? `Drink the ${name}: the next blows could finish you.`
    : `Use the ${name}: it does more good now than kept.`;
}
