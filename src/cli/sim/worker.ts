import { parentPort, workerData } from 'node:worker_threads';
import { applyOverrides } from '../../lab/sim/overrides.ts';
import type { Setup } from '../../lab/sim/study.ts';

applyOverrides(workerData);
// Only now may the game load, since it builds its tables from the tuning.
import('../../lab/sim/runner.ts').then(({ playBatch }) => {
  parentPort?.on('message', ([setup, seeds]: [Setup, string[]]) => parentPort?.postMessage(playBatch(setup, seeds)));
});
