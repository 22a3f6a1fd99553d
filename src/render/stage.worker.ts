import { expose, proxy } from 'comlink';
import { createStage } from './stage.ts';

const stageWorker = {
  hasWebGL: (): boolean => new OffscreenCanvas(1, 1).getContext('webgl2') !== null,
  createStage: (...parts: Parameters<typeof createStage>) => proxy(createStage(...parts)),
};

export type StageWorker = typeof stageWorker;

// The page imports this same file when it has to draw for itself, so that three.js is shipped once.
export { createStage };

if (typeof document === 'undefined') expose(stageWorker);
