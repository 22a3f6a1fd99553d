import type { Moment } from './clock.ts';
import { Damped } from './kit/damped.ts';

/** World units from the ground, at y = 0, to the top of the canvas. The puppets play on the plane z = 0. */
export const STAGE_HEIGHT = 1000;
export const EYE_DISTANCE = 2400;
export const EYE_HEIGHT = 250;
/** The ground and the figures glide at one rate, so that feet stay on the ground on the way. */
export const GLIDE_RATE = 11;
export const SETTLED_PIXELS = 0.2;

const STRONGEST_SHAKE = 26;

/**
 * The camera, and the link between CSS pixels and world units. It looks through a window fixed on the puppets'
 * plane, so the eye can wander and give every other layer parallax while the puppets stay in their boxes.
 */
export class View {
  /** From the world to clip space, column by column. With no depth buffer, the row for z stays empty. */
  readonly projection = new Float32Array(16);
  /** The canvas's size and ground line, in CSS pixels. */
  width = 1;
  height = 1;
  readonly ground = new Damped(GLIDE_RATE);
  /** Drawn pixels to a CSS pixel. */
  pixelRatio = 1;
  /** How far the camera is above its place, while it travels between floors. */
  altitude = 0;
  /** `frame` works these out. The apron is how much of the world shows below the ground. */
  pixelsPerUnit = 1;
  halfWidth = 1;
  apron = 0;
  #shake = 0;
  /** A blow pulls at the eye, and the lean follows that pull as it fades. */
  readonly #pull = new Damped(3);
  readonly #lean = new Damped(9);

  worldX(pixels: number): number {
    return pixels / this.pixelsPerUnit - this.halfWidth;
  }

  worldY(pixels: number): number {
    return STAGE_HEIGHT - pixels / this.pixelsPerUnit;
  }

  /** Shakes the camera and leans it towards a blow at `x`. */
  jolt(x: number, force: number): void {
    this.#shake = Math.max(this.#shake, force);
    this.#pull.value = (x / this.halfWidth) * force * 260;
  }

  /** Fits the world to the canvas and the ground line. Returns whether that line is still on its way. */
  frame(moment: Moment): boolean {
    const { ground } = this;
    const isPlaced = ground.value > 0;
    const gliding = isPlaced && !moment.skipping && Math.abs(ground.value - ground.goal) > SETTLED_PIXELS;
    ground.advance(moment);
    if (!gliding) ground.value = ground.goal;
    this.pixelsPerUnit = ground.value / STAGE_HEIGHT;
    this.halfWidth = this.width / 2 / this.pixelsPerUnit;
    this.apron = (this.height - ground.value) / this.pixelsPerUnit;
    return gliding;
  }

  /** Lets the eye drift, lean and shake, and works out the projection. */
  moveEye(moment: Moment): void {
    const { idleTime: time, step } = moment;
    this.#shake = Math.max(0, this.#shake - step * 2.4);
    this.#pull.advance(moment);
    this.#lean.goal = this.#pull.value;
    this.#lean.advance(moment);

    // The eye is measured from the window's middle. A shake, and the descent, move the two together.
    const halfHeight = (STAGE_HEIGHT + this.apron) / 2;
    const middle = STAGE_HEIGHT - halfHeight;
    const eyeX = Math.sin(time * 0.21) * 55 + Math.sin(time * 0.083) * 30 + this.#lean.value;
    const eyeY = EYE_HEIGHT + Math.sin(time * 0.16) * 16 - middle;
    const shake = this.#shake ** 2 * STRONGEST_SHAKE;
    const windowX = Math.sin(time * 71) * shake;
    const windowY = middle + this.altitude + Math.sin(time * 53) * shake * 0.6;

    const { projection, halfWidth } = this;
    projection[0] = EYE_DISTANCE / halfWidth;
    projection[5] = EYE_DISTANCE / halfHeight;
    projection[8] = -eyeX / halfWidth;
    projection[9] = -eyeY / halfHeight;
    projection[11] = -1;
    projection[12] = (-windowX * EYE_DISTANCE) / halfWidth;
    projection[13] = (-windowY * EYE_DISTANCE) / halfHeight;
    projection[15] = EYE_DISTANCE;
  }
}
