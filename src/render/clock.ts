import type { StageOptions } from './contract.ts';

/** A stalled frame moves things on by no more than this many seconds. */
const LONGEST_STEP = 0.25;
/** A step long enough to finish any cue, glide or descent. */
const SKIP = 60;
/** Shaders lose precision on large times, so the idle clock starts again every hour. */
const IDLE_PERIOD = 3600;

/** One frame's times, in seconds. */
export interface Moment {
  /** Drives breathing and weather. It ignores the speed setting, and stands still in reduced motion. */
  readonly idleTime: number;
  /** This frame's step for transitions, at the chosen speed. */
  readonly step: number;
  /** The same for cues, which also stop dead for a moment at a hit. */
  readonly cueStep: number;
  /** Whether cues and transitions jump straight to their end. */
  readonly skipping: boolean;
}

export class Clock implements Moment {
  options: StageOptions;
  isHidden = false;
  idleTime = 20;
  step = 0;
  cueStep = 0;
  #hitStop = 0;

  constructor(options: StageOptions) {
    this.options = options;
  }

  get skipping(): boolean {
    return this.options.reducedMotion || this.options.speed === Number.POSITIVE_INFINITY || this.isHidden;
  }

  hitStop(seconds: number): void {
    this.#hitStop = Math.max(this.#hitStop, seconds);
  }

  advance(elapsedMs: number): void {
    const elapsed = Math.min(elapsedMs / 1000, LONGEST_STEP);
    if (!this.options.reducedMotion) this.idleTime = (this.idleTime + elapsed) % IDLE_PERIOD;
    this.step = this.skipping ? SKIP : elapsed * this.options.speed;
    this.cueStep = Math.max(0, this.step - this.#hitStop);
    this.#hitStop = Math.max(0, this.#hitStop - this.step);
  }
}
