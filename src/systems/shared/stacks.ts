import { statusCell } from '../../components/fighters.ts';
import type { World } from '../../components/world.ts';
import { lowestBit } from '../../rules/arithmetic.ts';

export function clearStatuses({ Statuses }: World, fighter: number, statuses: number): void {
  for (let rest = Statuses.active[fighter] & statuses; rest !== 0; rest &= rest - 1) {
    Statuses.stacks[statusCell(fighter, lowestBit(rest))] = 0;
  }
  Statuses.active[fighter] &= ~statuses;
  Statuses.fresh[fighter] &= ~statuses;
}

export function loseStack(world: World, fighter: number, status: number): void {
  if (--world.Statuses.stacks[statusCell(fighter, status)] === 0) clearStatuses(world, fighter, 1 << status);
}

export const EVERY_STATUS = -1;
