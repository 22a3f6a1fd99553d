import { Vector4 } from 'three';
import type { Moment } from '../clock.ts';
import type { Figure } from '../contract.ts';
import { rgbOf } from '../kit/uniforms.ts';
import { GLIDE_RATE, SETTLED_PIXELS } from '../view.ts';
import { addToPose, CHANNEL, GESTURES, type Gesture, type Performance } from './gestures.ts';

/** What one figure is doing. It knows nothing of how it is drawn. */
export class Actor {
  figure: Figure;
  /** Where it is now, in CSS pixels, on the way to the figure's box: x, y, width and height. */
  readonly box = new Vector4();
  readonly pose = new Float32Array(Object.keys(CHANNEL).length);
  readonly auraColour = new Float32Array(3);
  /** Keeps figures from breathing in step. */
  readonly timeOffset: number;
  /** Its place in the painting order. */
  rank = 0;
  /** Its key is gone from the stage's figures. */
  dismissed = false;
  readonly #goal = new Vector4();
  readonly #performances: Performance[] = [];
  /** A last gesture, after which nothing is left to see. */
  #exit: Performance | null = null;

  constructor(figure: Figure, timeOffset: number) {
    this.figure = figure;
    this.timeOffset = timeOffset;
    this.moveTo(figure);
    this.box.copy(this.#goal);
    this.perform('enter');
  }

  get exiting(): boolean {
    return this.#exit !== null;
  }

  get gone(): boolean {
    return this.#exit !== null && this.#exit.age >= this.#exit.choreography.seconds;
  }

  moveTo(figure: Figure): void {
    const { x, y, width, height } = figure.box;
    this.figure = figure;
    this.#goal.set(x, y, width, height);
  }

  /** A gesture that is already playing starts again. */
  perform(gesture: Gesture, strength = 1): void {
    if (this.#exit) return;
    const choreography = GESTURES[gesture];
    const performance = { choreography, age: 0, strength };
    const playing = this.#performances.findIndex((other) => other.choreography === choreography);
    this.#performances[playing < 0 ? this.#performances.length : playing] = performance;
    if (choreography.colour) this.auraColour.set(rgbOf(choreography.colour));
    if (gesture === 'die' || gesture === 'leave') this.#exit = performance;
  }

  /** Returns whether it is doing anything more than idling. */
  update(moment: Moment): boolean {
    const gliding = this.#glide(moment);
    let acting = false;
    this.pose.fill(0);
    for (let index = 0; index < this.#performances.length; index++) {
      const performance = this.#performances[index];
      performance.age += moment.cueStep;
      if (performance.age >= performance.choreography.seconds) continue;
      acting = true;
      addToPose(this.pose, performance);
    }
    return gliding || acting;
  }

  #glide({ step }: Moment): boolean {
    const { box } = this;
    const goal = this.#goal;
    // Vector4's own methods would box these fractions.
    const share = Math.exp(-GLIDE_RATE * step);
    const x = (box.x - goal.x) * share;
    const y = (box.y - goal.y) * share;
    const width = (box.width - goal.width) * share;
    const height = (box.height - goal.height) * share;
    const gliding = Math.abs(x) + Math.abs(y) + Math.abs(width) + Math.abs(height) > SETTLED_PIXELS;
    const kept = gliding ? 1 : 0;
    box.x = goal.x + x * kept;
    box.y = goal.y + y * kept;
    box.width = goal.width + width * kept;
    box.height = goal.height + height * kept;
    return gliding;
  }
}
