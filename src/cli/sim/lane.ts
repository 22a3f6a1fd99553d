import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Batch } from '../../lab/sim/runner.ts';
import type { Grant, Setup } from '../../lab/sim/study.ts';

/** Beside the bundle, under the name that vite.node.config.ts gives it. */
const WORKER_FILE = 'sim-worker.js';

/** One core's worth of work. A thread's tuning is fixed once it has loaded, so a lane keeps one for each tuning. */
export class Lane {
  readonly #workers = new Map<string, Worker>();

  /** One batch at a time. */
  async play(setup: Setup, seeds: readonly string[], gifts: readonly Grant[], signal: AbortSignal): Promise<Batch> {
    signal.throwIfAborted();
    const { tuning = {} } = setup;
    const key = JSON.stringify(tuning);
    const worker = this.#workers.get(key) ?? new Worker(new URL(WORKER_FILE, import.meta.url), { workerData: tuning });
    this.#workers.set(key, worker);
    worker.postMessage([setup, seeds, gifts]);
    const [batch] = await once(worker, 'message', { signal });
    return batch;
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#workers.values(), (worker) => worker.terminate()));
  }
}
