import { signal } from '@preact/signals';
import { SCHEDULE, type System } from '../../systems/schedule.ts';

interface Timing {
  runs: number;
  ms: number;
}

const untimed = (): Timing[] => SCHEDULE.map(() => ({ runs: 0, ms: 0 }));

/** In the order of the schedule. Browsers blur their clocks, so a mean firms up only over many runs. */
export const timings = signal(untimed());

/** The mean over the last command. */
export const microsecondsPerTick = signal<number | null>(null);

const command = { ticks: 0, ms: 0, lastPlace: SCHEDULE.length };

/** The game's probe. It only counts, so that no rendering happens in the middle of a tick. */
export function timeSystem(system: System, run: () => void): void {
  const startedAt = performance.now();
  run();
  const ms = performance.now() - startedAt;

  const place = SCHEDULE.indexOf(system);
  const timing = timings.peek()[place];
  timing.runs++;
  timing.ms += ms;
  command.ms += ms;
  // A tick goes down the schedule once, so going back up means that another has begun.
  if (place <= command.lastPlace) command.ticks++;
  command.lastPlace = place;
}

export function publishTimings(): void {
  if (command.ticks === 0) return;
  microsecondsPerTick.value = (command.ms * 1000) / command.ticks;
  timings.value = [...timings.peek()];
  Object.assign(command, { ticks: 0, ms: 0, lastPlace: SCHEDULE.length });
}

export function resetTimings(): void {
  timings.value = untimed();
}
