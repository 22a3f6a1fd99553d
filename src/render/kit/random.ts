import { MathUtils } from 'three';

/** A seeded stream for visuals alone, so that drawing can never disturb the rules' numbers. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b9);
  }

  /** From 0 up to 1: a linear congruential step, whose weak low bits are folded into the high ones. */
  next(): number {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) | 0;
    return (Math.imul(this.#state ^ (this.#state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  }

  between(low: number, high: number): number {
    return MathUtils.lerp(low, high, this.next());
  }

  /** Up to `reach` either side of zero. */
  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }
}
