import { proxy, transfer, wrap } from 'comlink';
import type { FrameListener, Stage, StageOptions } from './contract.ts';
import { loadArtwork } from './puppets/read-svg.ts';
import type { Backstage, FrontOfHouse } from './stage.ts';
import type { StageWorker } from './stage.worker.ts';
import workerUrl from './stage.worker.ts?worker&url';

/** Some WebKit browsers have WebGL on the page alone. */
async function startDrawing(canvas: HTMLCanvasElement, options: StageOptions, front: FrontOfHouse): Promise<Backstage> {
  const worker = new Worker(workerUrl, { type: 'module', name: 'stage' });
  const remote = wrap<StageWorker>(worker);
  const failed = new Promise<false>((resolve) => worker.addEventListener('error', () => resolve(false)));
  if (await Promise.race([remote.hasWebGL(), failed])) {
    const offscreen = canvas.transferControlToOffscreen();
    return remote.createStage(transfer(offscreen, [offscreen]), options, proxy(front));
  }
  worker.terminate();
  const { createStage }: typeof import('./stage.worker.ts') = await import(/* @vite-ignore */ workerUrl);
  return createStage(canvas, options, front);
}

function followDisplay(canvas: HTMLCanvasElement, backstage: Backstage): void {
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
  const listeners = new Set<FrameListener>();
  const reportFrame: FrameListener = (info) => {
    for (const listener of listeners) listener(info);
  };
  const backstage = await startDrawing(canvas, options, { loadArtwork, reportFrame });
  followDisplay(canvas, backstage);
  return {
    setScene: (scene) => backstage.setScene(scene),
    setFigures: (figures) => backstage.setFigures(figures),
    cue: (cue) => backstage.cue(cue),
    setOptions: (next) => backstage.setOptions(next),
    onFrame(listener) {
      listeners.add(listener);
      backstage.setWatched(true);
      return () => {
        listeners.delete(listener);
        backstage.setWatched(listeners.size > 0);
      };
    },
  };
}
