import { Color, Vector4 } from 'three';
import type { Figure } from '../contract.ts';
import { CHANNEL, type Choreography, GESTURES, type Gesture, sampleKeys } from './gestures.ts';

interface Performance {
  choreography: Choreography;
  age: number;
  strength: number;
}

const GLIDE_RATE = 11;
const SETTLED_PIXELS = 0.2;

/** What one figure is doing. It knows nothing of how it is drawn. */
export class Actor {
  figure: Figure;
  /** Where it is now, in CSS pixels, on the way to the figure's box: x, y, width and height. */
  readonly box = new Vector4();
  readonly pose = new Float32Array(Object.keys(CHANNEL).length);
  readonly auraColour = new Color(GESTURES.transform.colour);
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
    if (choreography.colour) this.auraColour.set(choreography.colour);
    if (gesture === 'die' || gesture === 'leave') this.#exit = performance;
  }

  /** Returns whether it is doing anything more than idling. */
  update(step: number, cueStep: number): boolean {
    const gliding = this.#glide(step);
    let acting = false;
    this.pose.fill(0);
    for (const performance of this.#performances) {
      const { choreography, strength } = performance;
      performance.age += cueStep;
      if (performance.age >= choreography.seconds) continue;
      acting = true;
      for (const { channel, keys } of choreography.tracks) {
        this.pose[channel] += sampleKeys(keys, performance.age) * strength;
      }
    }
    return gliding || acting;
  }

  #glide(step: number): boolean {
    const remaining = this.box.lerp(this.#goal, 1 - Math.exp(-GLIDE_RATE * step)).sub(this.#goal);
    const gliding = remaining.manhattanLength() > SETTLED_PIXELS;
    remaining.multiplyScalar(Number(gliding)).add(this.#goal);
    return gliding;
  }
}
