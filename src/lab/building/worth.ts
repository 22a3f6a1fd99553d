import { FINAL_LEVEL, masteryMultiplier, type Sight } from '../../game/index.ts';
import type { Form } from './sparring.ts';

// Everything between fights is priced in one currency: the share of damage that it is as good as, for the rest of the run.

export const GINTO = 0.0012;
const CHARGE = 0.006;
/** Missing HP hurts by its square, since the first scratches heal by themselves. */
const EMPTY_HEALTH_BAR = 0.3;

/** For each unit gained in every turn of every fight. */
const HEALTH_EACH_TURN = 7;
const CHARGE_EACH_TURN = 0.25;
const GINTO_EACH_TURN = 0.1;

/** What the hero has to spend. */
export function purseWorth(sight: Sight): number {
  const missing = 1 - sight.hp / sight.maxHp;
  let worth = GINTO * sight.ginto + CHARGE * sight.charges - EMPTY_HEALTH_BAR * missing * missing;
  for (let slot = 0; slot < sight.potionCount; slot++) worth += GINTO * sight.potion(slot).price;
  return worth;
}

/** Income is worth less as fewer shops remain. */
export function formGain(before: Form, after: Form, level: number): number {
  const runLeft = Math.max(0, 1 - level / FINAL_LEVEL);
  return (
    (after.damage - before.damage) / Math.max(1, before.damage) +
    HEALTH_EACH_TURN * (after.health - before.health) +
    CHARGE_EACH_TURN * (after.charges - before.charges) +
    GINTO_EACH_TURN * runLeft * (after.ginto - before.ginto)
  );
}

/** One more level of mastery, for a hand that has `level` of them. */
export function masteryGain({ damage, damageByHand }: Form, hand: number, level: number): number {
  const growth = masteryMultiplier(hand, level + 1) / masteryMultiplier(hand, level) - 1;
  return (damageByHand[hand] / Math.max(1, damage)) * growth;
}
