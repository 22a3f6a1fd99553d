import { type Action, type Game, Imagination } from '../../game/index.ts';
import { attackOrFish, orAnythingLegal } from '../fighting/instinct.ts';

/** About the mix of a real fight. It is fixed, so that two builds differ by their merits and not by their choices. */
const DRILLS: readonly (readonly Action[])[] = [
  ['attack', 'attack', 'defend', 'attack', 'attack'],
  ['attack', 'special', 'attack'],
];

const imagination = new Imagination();

/** What a build does in an average turn of practice. */
export interface Form {
  damage: number;
  /** As a share of max HP. It is negative unless the build heals more than it takes. */
  health: number;
  ginto: number;
  charges: number;
}

/** Plays practice fights through the real systems, so that a relic no bot has heard of is still valued rightly. */
export function formOf(game: Game, level: number, bouts: number): Form {
  const form: Form = { damage: 0, health: 0, ginto: 0, charges: 0 };
  let turns = 0;
  for (let bout = 0; bout < bouts; bout++) {
    const drill = DRILLS[bout % DRILLS.length];
    const practice = imagination.spar(game, level, bout);
    const { sight } = practice;
    const { hp, charges } = sight;
    while (sight.turn <= drill.length && sight.outcome === 'open') {
      const action = drill[sight.turn - 1];
      const isSpent = action === 'special' && sight.charges === 0;
      practice.submitQuietly(orAnythingLegal(practice, attackOrFish(practice, isSpent ? 'attack' : action)));
    }
    form.damage += sight.damageDealt - game.sight.damageDealt;
    form.health += (sight.hp - hp) / sight.maxHp;
    form.ginto += sight.ginto - game.sight.ginto;
    form.charges += sight.charges - charges;
    turns += drill.length;
  }
  return {
    damage: form.damage / turns,
    health: form.health / turns,
    ginto: form.ginto / turns,
    charges: form.charges / turns,
  };
}
