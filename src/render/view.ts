import { MathUtils, PerspectiveCamera } from 'three';

/** World units from the ground, at y = 0, to the top of the canvas. The puppets play on the plane z = 0. */
export const STAGE_HEIGHT = 1000;
export const EYE_DISTANCE = 2400;
export const EYE_HEIGHT = 250;

const NEAR = 100;
const FAR = 20000;
const STRONGEST_SHAKE = 26;

/**
 * The camera, and the link between CSS pixels and world units. It looks through a window fixed on the puppets'
 * plane, so the eye can wander and give every other layer parallax while the puppets stay in their boxes.
 */
export class View {
  readonly camera = new PerspectiveCamera();
  /** The canvas's size and ground line, in CSS pixels. */
  width = 1;
  height = 1;
  ground = 1;
  /** How far the camera is above its place, while it travels between floors. */
  altitude = 0;
  #shake = 0;
  #lean = 0;
  #leanGoal = 0;

  get pixelsPerUnit(): number {
    return this.ground / STAGE_HEIGHT;
  }

  get halfWidth(): number {
    return this.width / 2 / this.pixelsPerUnit;
  }

  /** How much of the world shows below the ground. */
  get apron(): number {
    return (this.height - this.ground) / this.pixelsPerUnit;
  }

  worldX(pixels: number): number {
    return pixels / this.pixelsPerUnit - this.halfWidth;
  }

  worldY(pixels: number): number {
    return (this.ground - pixels) / this.pixelsPerUnit;
  }

  /** Shakes the camera and leans it towards a blow at `x`. */
  jolt(x: number, force: number): void {
    this.#shake = Math.max(this.#shake, force);
    this.#leanGoal = (x / this.halfWidth) * force * 260;
  }

  update(time: number, elapsed: number): void {
    this.#shake = Math.max(0, this.#shake - elapsed * 2.4);
    this.#leanGoal = MathUtils.damp(this.#leanGoal, 0, 3, elapsed);
    this.#lean = MathUtils.damp(this.#lean, this.#leanGoal, 9, elapsed);

    const shake = this.#shake ** 2 * STRONGEST_SHAKE;
    const driftX = Math.sin(time * 0.21) * 55 + Math.sin(time * 0.083) * 30 + this.#lean;
    const driftY = Math.sin(time * 0.16) * 16;
    this.camera.position.set(
      driftX + Math.sin(time * 71) * shake,
      EYE_HEIGHT + driftY + this.altitude + Math.sin(time * 53) * shake * 0.6,
      EYE_DISTANCE,
    );

    const toNear = NEAR / EYE_DISTANCE;
    const eyeY = EYE_HEIGHT + driftY;
    this.camera.projectionMatrix.makePerspective(
      (-this.halfWidth - driftX) * toNear,
      (this.halfWidth - driftX) * toNear,
      (STAGE_HEIGHT - eyeY) * toNear,
      (-this.apron - eyeY) * toNear,
      NEAR,
      FAR,
    );
  }
}
