import { playBatch } from '../../lab/sim/runner.ts';
import { seedOfRun } from '../../lab/sim/study.ts';
import { summarize } from '../../lab/sim/summary.ts';
import { emptyTally, sumOf } from '../../lab/sim/tally.ts';
import type { BatchOrder, BatchProgress } from './batch.tsx';

const REPORT_EVERY_MS = 100;

// It plays without a pause, so it is stopped by being terminated.
addEventListener('message', ({ data: { runs, seed, ...setup } }: MessageEvent<BatchOrder>) => {
  const startedAt = performance.now();
  let tally = emptyTally();
  let reportedMs = 0;
  while (tally.runs < runs) {
    tally = sumOf(tally, playBatch(setup, [seedOfRun(seed, tally.runs)]).tally);
    const ms = performance.now() - startedAt;
    if (tally.runs < runs && ms - reportedMs < REPORT_EVERY_MS) continue;
    reportedMs = ms;
    postMessage({ ...summarize(tally), ms } satisfies BatchProgress);
  }
});
