import { HERO } from '../../components/entities.ts';
import { statusCell } from '../../components/fighters.ts';
import type { World } from '../../components/world.ts';
import { lowestBit } from '../../rules/arithmetic.ts';
import { MOST_STACKS, OVER_TIME, STATUS_IDS, STATUSES, Status, TIMED } from '../../rules/statuses.ts';
import { overTimeAmount } from '../shared/effects.ts';
import { hasStatus, isAlive, nameOf, stacksOf, who } from '../shared/fighters.ts';
import { loseStack } from '../shared/stacks.ts';
import { hurt, restore } from './wounds.ts';

export function addStatus(world: World, target: number, status: number, amount: number, source: number): void {
  const { stacks, active, fresh } = world.Statuses;
  const bit = 1 << status;
  fresh[target] |= bit & ~active[target];
  active[target] |= bit;
  stacks[statusCell(target, status)] = Math.min(MOST_STACKS, stacksOf(world, target, status) + amount);
  world.log?.push({
    type: 'status',
    who: who(world, target),
    source: nameOf(world, source),
    status: STATUS_IDS[status],
    amount,
  });
}

/** The start of a fighter's turn. The hero's Block halves before Burn reaches it; an enemy's lasts until just after. */
export function upkeep(world: World, fighter: number): void {
  const { block } = world.Health;
  if (fighter === HERO && world.Fight.turn[HERO] > 1 && !hasStatus(world, HERO, Status.steadfast))
    block[HERO] = Math.floor(block[HERO] / 2);

  for (let rest = world.Statuses.active[fighter] & OVER_TIME; rest !== 0 && isAlive(world, fighter); rest &= rest - 1) {
    const status = lowestBit(rest);
    const amount = overTimeAmount(world, fighter, status, stacksOf(world, fighter, status));
    const { name, harmful } = STATUSES[status];
    if (harmful) hurt(world, fighter, amount, status === Status.poison, name);
    else restore(world, fighter, amount, name);
    loseStack(world, fighter, status);
  }
  if (fighter !== HERO && !hasStatus(world, fighter, Status.steadfast)) block[fighter] = 0;
}

/** The end of a round. */
export function fade(world: World, fighter: number): void {
  const { active, fresh } = world.Statuses;
  for (let rest = active[fighter] & TIMED & ~fresh[fighter]; rest !== 0; rest &= rest - 1) {
    loseStack(world, fighter, lowestBit(rest));
  }
  fresh[fighter] = 0;
}
