import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import type { Move } from '../../content/creatures/creature.ts';
import { TUNING } from '../../content/tuning.ts';
import type { Effect } from '../../rules/effects.ts';
import { Room } from '../../rules/run.ts';
import { Status } from '../../rules/statuses.ts';
import { strikeDamage } from './effects.ts';
import { creatureOf, foremost, hasStatus, livingPlaces } from './fighters.ts';
import { fightRules, hardshipsOf } from './tiers.ts';

/** The move that an enemy has shown, if it has been on stage long enough to show one. */
export function shownMove(world: World, enemy: number): Move | null {
  const move = world.Intent.move[enemy];
  return move === 0 ? null : creatureOf(world, enemy).moves[move - 1];
}

export function effectsOf(world: World, move: Move): readonly Effect[] {
  return fightRules(world).aiComplexity < 1 ? move.plainEffects : move.effects;
}

/** A move that was all tricks is nothing once they are dropped. */
export function hesitates(world: World, move: Move): boolean {
  return effectsOf(world, move).length === 0 && !move.windsUp;
}

export function moveName(world: World, move: Move): string {
  return hesitates(world, move) ? 'Hesitates' : move.name;
}

export function styleOf(world: World, move: Move): 'strike' | 'windUp' | 'cast' {
  if (effectsOf(world, move).some((effect) => effect.kind === 'strike')) return 'strike';
  return move.windsUp ? 'windUp' : 'cast';
}

/** All that a move would hit for, before Block. */
export function moveDamage(world: World, enemy: number, move: Move): number {
  const effects = effectsOf(world, move);
  let total = 0;
  for (let index = 0; index < effects.length; index++) {
    const effect = effects[index];
    if (effect.kind === 'strike') total += strikeDamage(world, effect, enemy) * effect.hits;
  }
  return total;
}

/** The sum of every intent on show. */
export function incomingDamage(world: World): number {
  let total = 0;
  for (let rest = livingPlaces(world); rest !== 0; rest &= rest - 1) {
    const enemy = foremost(world, rest);
    const move = shownMove(world, enemy);
    if (move !== null && !hasStatus(world, enemy, Status.stun)) total += moveDamage(world, enemy, move);
  }
  return total;
}

/** Counted from the start of the fight, or from the last second wind. */
export function enrageTurn(world: World): number {
  if (world.Progress.room[HERO] === Room.boss) return TUNING.bossEnrageTurn;
  return TUNING.enrageTurn - hardshipsOf(world).earlierRage;
}
