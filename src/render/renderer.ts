import { Camera, ColorManagement, type Object3D, Scene, WebGLRenderer } from 'three';
import type { FrameInfo } from './contract.ts';

export type Canvas = OffscreenCanvas | HTMLCanvasElement;

function isPaintedAfter(a: Object3D, b: Object3D): boolean {
  return a.renderOrder === b.renderOrder ? a.id > b.id : a.renderOrder > b.renderOrder;
}

/** An insertion sort, because `Array.sort` allocates even when nothing is out of place. */
function keepInPaintOrder(meshes: Object3D[]): void {
  for (let next = 1; next < meshes.length; next++) {
    const mesh = meshes[next];
    let at = next;
    for (; at > 0 && isPaintedAfter(meshes[at - 1], mesh); at--) meshes[at] = meshes[at - 1];
    meshes[at] = mesh;
  }
}

/**
 * three.js, left with nothing to work out on a frame. Shaders place their own quads from uniforms, so its camera and
 * every mesh stay at the origin, and it has no matrices to update.
 */
export class Renderer {
  /** Every mesh is a direct child, and is painted in its `renderOrder`. */
  readonly scene = new Scene();
  readonly #camera = new Camera();
  readonly #three: WebGLRenderer;
  readonly #isInWorker = typeof document === 'undefined';

  /** Throws if WebGL is unavailable. */
  constructor(canvas: Canvas) {
    // The shaders mix colours as a paint program does, in sRGB.
    ColorManagement.enabled = false;
    this.#three = new WebGLRenderer({ canvas, depth: false, powerPreference: 'low-power' });
    this.#three.sortObjects = false;
    this.scene.matrixWorldAutoUpdate = false;
    this.#camera.matrixWorldAutoUpdate = false;
  }

  get isContextLost(): boolean {
    return this.#three.getContext().isContextLost();
  }

  resize(width: number, height: number): void {
    const canvas = this.#three.domElement;
    if (canvas.width !== width || canvas.height !== height) this.#three.setSize(width, height, false);
  }

  /** Firefox lets a worker run seconds ahead of a slow GPU, unseen by the governor. A question has to wait its turn. */
  waitForLastFrame(): void {
    if (this.#isInWorker) this.#three.getContext().getError();
  }

  draw(): void {
    keepInPaintOrder(this.scene.children);
    this.#three.render(this.scene, this.#camera);
  }

  get counts(): Omit<FrameInfo, 'scriptMs'> {
    const { render, memory } = this.#three.info;
    return { drawCalls: render.calls, triangles: render.triangles, ...memory };
  }
}
