import { type Action, type Game, HANDS, Hand, Imagination, SPARRING_START } from '../../game/index.ts';
import { attackOrFish } from '../fighting/instinct.ts';

/** About the mix of a real fight. It is fixed, so that two builds differ by their merits and not by their choices. */
const DRILLS: readonly (readonly Action[])[] = [
  ['attack', 'attack', 'defend', 'attack', 'special', 'attack'],
  ['attack', 'defend', 'attack', 'attack'],
];

const imagination = new Imagination();

/** What a build does in an average turn of practice. */
export interface Form {
  damage: number;
  /** By hand type: its part of that damage. */
  readonly damageByHand: number[];
  /** As a share of max HP. It is negative unless the build heals more than it takes. */
  health: number;
  ginto: number;
  charges: number;
}

/** Plays practice fights through the real systems, so that a relic no bot has heard of is still valued rightly. */
export function formOf(game: Game, level: number, bouts: number): Form {
  const form: Form = { damage: 0, damageByHand: HANDS.map(() => 0), health: 0, ginto: 0, charges: 0 };
  const drills = Array.from({ length: bouts }, (_, bout) => DRILLS[bout % DRILLS.length]);
  const turns = drills.reduce((total, drill) => total + drill.length, 0);
  drills.forEach((drill, bout) => {
    const practice = imagination.spar(game, level, bout);
    const { sight } = practice;
    while (sight.turn <= drill.length && sight.outcome === 'open') {
      const action = drill[sight.turn - 1];
      const command = attackOrFish(practice, action === 'special' && sight.charges === 0 ? 'attack' : action);
      const hand = command.kind === 'play' ? practice.appraiser.handOf(command.cards) : Hand.high_card;
      const before = sight.damageDealt;
      practice.submitQuietly(command);
      form.damageByHand[hand] += (sight.damageDealt - before) / turns;
    }
    form.damage += (sight.damageDealt - game.sight.damageDealt) / turns;
    form.health += (sight.hp / sight.maxHp - SPARRING_START.health) / turns;
    form.ginto += (sight.ginto - game.sight.ginto) / turns;
    form.charges += (sight.charges - SPARRING_START.charges) / turns;
  });
  return form;
}
