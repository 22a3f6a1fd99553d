import { parentPort, workerData } from 'node:worker_threads';
import { applyOverrides } from '../../lab/sim/overrides.ts';

applyOverrides(workerData);
// Only now may the game load, since it builds its tables from the tuning.
import('../../lab/sim/runner.ts').then(({ playBatch }) => {
  parentPort?.on('message', (order: Parameters<typeof playBatch>) => parentPort?.postMessage(playBatch(...order)));
});
