import { HERO } from '../../components/entities.ts';
import { Outcome, Stage } from '../../components/fight.ts';
import { Step } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { isAlive, livingPlaces } from '../shared/fighters.ts';
import { request, UNSETTLED } from '../shared/steps.ts';
import { commitChanges } from './changes.ts';
import { landHand, scoreHand } from './hand.ts';

/** If both sides are dead, the hero lost. */
function declareOutcome(world: World): void {
  const { Fight, pending } = world;
  const victory = isAlive(world, HERO);
  if (victory && livingPlaces(world) !== 0) return;
  if (Fight.stage[HERO] === Stage.over || Fight.outcome[HERO] !== Outcome.open) return;
  Fight.outcome[HERO] = victory ? Outcome.won : Outcome.lost;
  world.log?.push({ type: 'outcome', victory });
  pending.steps = (pending.steps & ~Step.advance) | Step.score | Step.outcome;
}

/** Commits effects. It alone changes HP, Block and statuses, and declares how a fight ended. */
export function damageSystem(world: World): void {
  const { pending } = world;
  if (pending.handIsPending) {
    pending.handIsPending = false;
    const total = scoreHand(world);
    commitChanges(world);
    landHand(world, total);
  }
  commitChanges(world);
  pending.steps &= ~Step.commit;

  // A death may have set off traits, which must resolve before anyone has won.
  if ((pending.steps & UNSETTLED) !== 0) request(world, Step.commit);
  else declareOutcome(world);
}
