import type { Moment } from '../clock.ts';

/**
 * A number that closes on its goal, by a factor of e in every 1 / `rate` seconds. It is three.js's `damp` with the
 * numbers kept in fields, where they can change without being boxed.
 */
export class Damped {
  value = 0;
  goal = 0;
  readonly #rate: number;
  readonly #timing: 'step' | 'cueStep';

  /** With `cueStep` it stands still during a hit-stop. */
  constructor(rate: number, timing: 'step' | 'cueStep' = 'step') {
    this.#rate = rate;
    this.#timing = timing;
  }

  advance({ step, cueStep }: Moment): void {
    const seconds = this.#timing === 'step' ? step : cueStep;
    this.value = this.goal + (this.value - this.goal) * Math.exp(-this.#rate * seconds);
  }
}
