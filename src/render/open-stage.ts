import { proxy, type Remote, transfer, wrap } from 'comlink';
import type { FrameListener, Stage, StageOptions } from './contract.ts';
import { loadArtwork } from './puppets/read-svg.ts';
import type { Backstage, createStage } from './stage.ts';

type Opener = (...parts: Parameters<typeof createStage>) => Promise<Remote<Backstage>>;

function startWorker(canvas: HTMLCanvasElement, options: StageOptions): Promise<Remote<Backstage>> {
  const worker = new Worker(new URL('./stage.worker.ts', import.meta.url), { type: 'module', name: 'stage' });
  const offscreen = canvas.transferControlToOffscreen();
  return new Promise<Remote<Backstage>>((resolve, reject) => {
    worker.addEventListener('error', reject);
    (wrap(worker) as unknown as Opener)(transfer(offscreen, [offscreen]), options, proxy(loadArtwork)).then(
      resolve,
      reject,
    );
  }).catch((error: unknown) => {
    worker.terminate();
    throw error;
  });
}

function followDisplay(canvas: HTMLCanvasElement, backstage: Remote<Backstage>): void {
  const tell = (): void => {
    const { clientWidth: width, clientHeight: height } = canvas;
    backstage.setDisplay({ width, height, pixelRatio: devicePixelRatio, isHidden: document.hidden });
  };
  // A window that is dragged to another display changes its pixel ratio, but not its size.
  const followRatio = (): void => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followRatio, { once: true });
    tell();
  };
  followRatio();
  new ResizeObserver(tell).observe(canvas);
  document.addEventListener('visibilitychange', tell);
}

/** Hands the canvas to a worker, so that drawing never holds up input. Rejects if WebGL is unavailable. */
export async function openStage(canvas: HTMLCanvasElement, options: StageOptions): Promise<Stage> {
  const backstage = await startWorker(canvas, options);
  followDisplay(canvas, backstage);
  const listeners = new Set<FrameListener>();
  const tellListeners: FrameListener = proxy((info) => {
    for (const listener of listeners) listener(info);
  });
  return {
    setScene: (scene) => backstage.setScene(scene),
    setFigures: (figures) => backstage.setFigures(figures),
    cue: (cue) => backstage.cue(cue),
    setOptions: (next) => backstage.setOptions(next),
    onFrame(listener) {
      if (listeners.size === 0) backstage.watch(tellListeners);
      listeners.add(listener);
      return () => {
        listeners.delete(listener);
        if (listeners.size === 0) backstage.watch(null);
      };
    },
  };
}
