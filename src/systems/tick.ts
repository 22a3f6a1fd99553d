import { Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { countBits, highestBit, lowestBit } from '../rules/arithmetic.ts';
import { SCHEDULE, type System } from './schedule.ts';

/** Stands between the tick and each system that has work, to time it or to watch it. It must call `run`. */
export type Probe = (system: System, run: () => void) => void;

// Steps are numbered in the order of the schedule, so a tick goes straight to the next system that has work.
const EVERY_STEP = -1;
const SYSTEM_OF_STEP = SCHEDULE.flatMap((system) => Array<System>(countBits(system.takes)).fill(system));
const STEPS_TAKEN = Int32Array.from(SYSTEM_OF_STEP, ({ takes }) => takes);
const STEPS_AFTER = STEPS_TAKEN.map((takes) => EVERY_STEP << (highestBit(takes) + 1));

const MOST_TICKS_PER_COMMAND = 5_000;
const TICKS_IN_REPORT = 4;

/** The switched-off system that the game is waiting for, if any. */
export function blockingSystem(world: World): System | undefined {
  const waiting = world.pending.steps & world.disabledSteps;
  return waiting === 0
    ? undefined
    : SCHEDULE.find((system) => system.neededTo !== null && (system.takes & waiting) !== 0);
}

/** Work left for a switched-off system that the game can do without is thrown away. */
function discardWork({ pending }: World, steps: number): void {
  pending.steps &= ~steps;
  if (steps === Step.relics) pending.forRelics.count = 0;
  if (steps === Step.traits) pending.forTraits.count = 0;
  if (steps === Step.score) pending.simulatedFight = null;
}

function runProbed(probe: Probe, system: System, world: World, steps: number): void {
  probe(system, () => system.run(world, steps));
}

/** One step of the rules: each system in turn takes what is pending for it. Returns false if the game had to pause. */
export function tick(world: World, probe: Probe | null): boolean {
  const { pending } = world;
  for (let ahead = EVERY_STEP; (pending.steps & ahead) !== 0;) {
    const next = lowestBit(pending.steps & ahead);
    const system = SYSTEM_OF_STEP[next];
    const steps = pending.steps & STEPS_TAKEN[next];
    ahead = STEPS_AFTER[next];
    if ((steps & world.disabledSteps) !== 0) {
      if (system.neededTo !== null) return false;
      discardWork(world, steps);
      continue;
    }
    pending.steps &= ~steps;
    if (probe === null) system.run(world, steps);
    else runProbed(probe, system, world, steps);
  }
  return true;
}

function describeLoop(world: World): string {
  const chain: string[] = [];
  const { log } = world;
  for (let ticks = 0; ticks < TICKS_IN_REPORT; ticks++) {
    tick(world, (system, run) => {
      world.log = [];
      run();
      const causes = world.log.map((event) => ('name' in event ? event.name : event.type));
      chain.push(causes.length > 0 ? `${system.name} (${causes.join(', ')})` : system.name);
    });
  }
  world.log = log;
  return chain.join(' → ');
}

/** Ticks until the game needs input, or a system that is switched off. */
export function settle(world: World, probe: Probe | null = null): void {
  for (let ticks = 0; world.pending.steps !== 0 && tick(world, probe); ticks++) {
    if (ticks === MOST_TICKS_PER_COMMAND) throw new Error(`The rules never came to rest: ${describeLoop(world)}`);
  }
}
