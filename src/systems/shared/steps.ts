import { HERO, NOBODY } from '../../components/entities.ts';
import { type Change, type ChoreKind, Step, type TriggerQueue } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import type { Command } from '../../rules/commands.ts';
import type { Effect } from '../../rules/effects.ts';

// Systems never call each other. They leave work in `world.pending` through these.

/** While one of these is set, something that has already happened is still playing out. */
export const UNSETTLED = Step.relics | Step.traits | Step.commit;

export function request(world: World, steps: number): void {
  world.pending.steps |= steps;
}

export function post(world: World, command: Command): void {
  world.pending.command = command;
  request(world, Step.command);
}

function enqueue(queue: TriggerQueue, trigger: number, subject: number): void {
  queue.triggers[queue.count] = trigger;
  queue.subjects[queue.count++] = subject;
}

/** Announces a trigger to whatever has a rule for it. */
export function raise(world: World, trigger: number, subject: number = NOBODY): void {
  const { Listeners, pending } = world;
  const bit = 1 << trigger;
  if (Listeners.relics[trigger] !== 0 || (Listeners.cards[HERO] & bit) !== 0) {
    enqueue(pending.forRelics, trigger, subject);
    pending.steps |= Step.relics;
  }
  if ((Listeners.traits[HERO] & bit) !== 0) {
    enqueue(pending.forTraits, trigger, subject);
    pending.steps |= Step.traits;
  }
}

export function queueChange(
  world: World,
  kind: Change['kind'],
  source: number,
  target: number,
  amount: number,
  effect: Effect | null,
): void {
  const { pending } = world;
  if (pending.changeCount === pending.changes.length) pending.changes.push({ kind, source, target, amount, effect });
  const change = pending.changes[pending.changeCount++];
  change.kind = kind;
  change.source = source;
  change.target = target;
  change.amount = amount;
  change.effect = effect;
  pending.steps |= Step.commit;
}

export function queueChore(world: World, kind: ChoreKind, target: number): void {
  queueChange(world, kind, NOBODY, target, 0, null);
}
