import { together } from '../../rules/triggers.ts';
import { TUNING } from '../tuning.ts';
import { armour, type Creature, withHabits } from './creature.ts';

/** The spirits of one floor. */
export interface Family {
  readonly monsters: readonly Creature[];
  readonly elite: Creature;
}

function armoured(creature: Creature, share: number): Creature {
  if (share === 0) return creature;
  return withHabits(creature, together({ on: 'combatStart' }, ...armour(share)));
}

/** Gives a family its floor's armour. On HP alone, two good hands would end most fights before a pattern could show. */
export function familyOfFloor(floor: number, { monsters, elite }: Family): Family {
  return {
    monsters: monsters.map((monster) => armoured(monster, TUNING.monsterArmour[floor - 1])),
    elite: armoured(elite, TUNING.eliteArmour[floor - 1]),
  };
}
