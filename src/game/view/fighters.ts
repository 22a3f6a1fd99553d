import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import type { Creature, Move, Rank } from '../../content/creatures/creature.ts';
import { returningTraits } from '../../content/creatures/returning.ts';
import { MARKS } from '../../content/marks.ts';
import { lowestBit, roundNearest } from '../../rules/arithmetic.ts';
import { NO_ELEMENT, SUIT_NAMES, WEAK_TO } from '../../rules/cards.ts';
import type { Icon } from '../../rules/catalog.ts';
import type { Measure } from '../../rules/effect-phrases.ts';
import { describeEffects } from '../../rules/effect-phrases.ts';
import type { Effect } from '../../rules/effects.ts';
import { floorOf } from '../../rules/levels.ts';
import { formatFactor, formatNumber } from '../../rules/phrases.ts';
import { describeStatus } from '../../rules/status-phrases.ts';
import { STATUS_IDS, STATUSES, Status, type StatusId } from '../../rules/statuses.ts';
import { amountOf, overTimeAmount } from '../../systems/shared/effects.ts';
import { creatureOf, hasStatus, heroOf, phaseOf, stacksOf, who } from '../../systems/shared/fighters.ts';
import { effectsOf, hesitates, moveDamage, moveName, shownMove } from '../../systems/shared/intents.ts';
import { RESISTANCE_MULTIPLIER, WEAKNESS_MULTIPLIER } from '../../systems/shared/scoring.ts';
import type { Stats } from '../../systems/shared/spawning.ts';
import { type ItemView, measureFor } from './items.ts';
import { ruleLines } from './rule-lines.ts';

export interface StatusView extends ItemView {
  id: StatusId;
  stacks: number;
  harmful: boolean;
}

export interface FighterView {
  key: string;
  name: string;
  puppet: string;
  hp: number;
  maxHp: number;
  block: number;
  statuses: StatusView[];
}

export interface IntentView {
  name: string;
  /** One for each thing that the move does: an icon, and its number if it has one. */
  signs: { icon: Icon; label: string }[];
  text: string;
  damage: number;
}

export interface EnemyView extends FighterView {
  /** What a command's `target` calls it. */
  place: number;
  rank: Rank;
  phase: 1 | 2;
  element: number;
  damage: number;
  lore: string;
  /** Its element and traits, in words. */
  lines: string[];
  intent: IntentView | null;
}

function statusViews(world: World, fighter: number): StatusView[] {
  const views: StatusView[] = [];
  for (let rest = world.Statuses.active[fighter]; rest !== 0; rest &= rest - 1) {
    const status = lowestBit(rest);
    const { name, icon, harmful } = STATUSES[status];
    const stacks = stacksOf(world, fighter, status);
    const lines = describeStatus(status, stacks, overTimeAmount(world, fighter, status, stacks));
    views.push({ id: STATUS_IDS[status], name, icon, harmful, stacks, lines });
  }
  return views;
}

export function fighterView(world: World, fighter: number): FighterView {
  const { current, max, block } = world.Health;
  return {
    ...who(world, fighter),
    puppet: fighter === HERO ? heroOf(world).id : creatureOf(world, fighter).id,
    hp: current[fighter],
    maxHp: max[fighter],
    block: block[fighter],
    statuses: statusViews(world, fighter),
  };
}

const EFFECT_ICONS: Partial<Record<Effect['kind'], Icon>> = {
  block: 'gi:checked-shield',
  heal: 'gi:healing',
  steal: 'gi:pay-money',
  summon: 'gi:minions',
  cleanse: 'gi:sparkles',
  veil: 'gi:blindfold',
};

function signsOf(world: World, enemy: number, effect: Effect): IntentView['signs'] {
  const amount = formatNumber(amountOf(world, effect, enemy));
  if (effect.kind === 'strike') {
    const label = effect.hits > 1 ? `${amount} × ${effect.hits}` : amount;
    const rider = effect.rider ? signsOf(world, enemy, effect.rider) : [];
    return [{ icon: effect.pierces ? 'gi:piercing-sword' : 'gi:crossed-swords', label }, ...rider];
  }
  if (effect.kind === 'mark') return [{ icon: MARKS[effect.variant].icon, label: amount }];
  const icon =
    effect.kind === 'status' ? STATUSES[effect.status].icon : (EFFECT_ICONS[effect.kind] ?? 'gi:magic-swirl');
  return [{ icon, label: effect.kind === 'summon' || effect.kind === 'cleanse' ? '' : amount }];
}

function idleIntent(name: string, icon: Icon, text: string): IntentView {
  return { name, signs: [{ icon, label: name }], text, damage: 0 };
}

function intentView(world: World, enemy: number, move: Move): IntentView {
  if (hasStatus(world, enemy, Status.stun))
    return idleIntent('Stunned', STATUSES[Status.stun].icon, 'Skips this action.');
  const effects = effectsOf(world, move);
  if (hesitates(world, move)) return idleIntent(moveName(world, move), 'gi:uncertainty', 'Does nothing this turn.');
  const signs = effects.flatMap((effect) => signsOf(world, enemy, effect));
  const text = effects.length > 0 ? [describeEffects(effects, measureFor(world, enemy), 'enemy')] : [];
  if (move.windsUp) {
    signs.unshift({ icon: 'gi:hourglass', label: effects.length > 0 ? '' : 'Winds up' });
    text.push(
      `Winds up for ${creatureOf(world, enemy).moves[world.Intent.move[enemy]].name}, a heavy blow, next turn.`,
    );
  }
  return { name: move.name, signs, text: text.join(' '), damage: moveDamage(world, enemy, move) };
}

function elementLines(element: number): string[] {
  if (element === NO_ELEMENT) return [];
  return [
    `Takes ${formatFactor(WEAKNESS_MULTIPLIER)} from ${SUIT_NAMES[WEAK_TO[element]]} hands, and ${formatFactor(RESISTANCE_MULTIPLIER)} from ${SUIT_NAMES[element]}.`,
  ];
}

/** A creature's element and traits, in words. A boss's signature and its returning traits come first, by name. */
export function creatureLines(creature: Creature, floor: number, measure: Measure): string[] {
  const { signature, element, habits } = creature;
  const named = signature === null ? [] : [signature, ...returningTraits(floor)];
  return [
    ...named.map(({ name, rules }) => `${name}: ${ruleLines(rules, measure, 'enemy').join(' ')}`),
    ...elementLines(element),
    ...ruleLines(habits, measure, 'enemy'),
  ];
}

export function enemyView(world: World, enemy: number, place: number): EnemyView {
  const creature = creatureOf(world, enemy);
  const { rank, element, lore } = creature;
  const move = shownMove(world, enemy);
  return {
    ...fighterView(world, enemy),
    place,
    rank,
    phase: phaseOf(world, enemy) === 0 ? 1 : 2,
    element,
    damage: world.Enemy.damage[enemy],
    lore,
    lines: creatureLines(creature, floorOf(world.Progress.level[HERO]), measureFor(world, enemy)),
    intent: move && intentView(world, enemy, move),
  };
}

/** Measures the traits of a creature that is not in the line. They are all flat, or shares of its damage stat. */
export function measureUnmet({ damage }: Stats): Measure {
  return ({ amount, unit }) => (unit === 'power' ? roundNearest(amount * damage) : amount);
}
