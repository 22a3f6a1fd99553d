import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatNumber, formatPercent } from '../../game/index.ts';
import type { Setup } from '../../lab/sim/study.ts';
import type { Summary } from '../../lab/sim/summary.ts';
import { Rows } from '../dock/rows.tsx';
import { report, reportFailure } from '../dock/status.ts';

export interface BatchOrder extends Omit<Setup, 'tuning'> {
  seed: string;
  runs: number;
}

export interface BatchProgress extends Summary {
  ms: number;
}

const batch = signal<{ order: BatchOrder; totals: BatchProgress | null } | null>(null);

/** Null between batches. */
export const batchWorker = signal<Worker | null>(null);

export function stopBatch(): void {
  batchWorker.peek()?.terminate();
  batchWorker.value = null;
}

export function startBatch(order: BatchOrder): void {
  const worker = new Worker(new URL('./batch.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data: totals }: MessageEvent<BatchProgress>) => {
    batch.value = { order, totals };
    if (totals.runs < order.runs) return;
    stopBatch();
    report('The batch is done.');
  });
  worker.addEventListener('error', ({ message }) => {
    stopBatch();
    reportFailure(`The batch failed: ${message ?? 'its worker did not load'}`);
  });
  worker.postMessage(order);
  batchWorker.value = worker;
  batch.value = { order, totals: null };
}

export function BatchSummary(): JSX.Element | null {
  if (!batch.value) return null;
  const { order, totals } = batch.value;
  return (
    <>
      <progress aria-label="Batch" max={order.runs} value={totals?.runs ?? 0} />
      {totals && (
        <Rows
          title={`${order.bot}, ${order.hero}, ${order.mode}`}
          rows={[
            ['runs', `${totals.runs} of ${order.runs}`],
            ['wins', `${totals.wins} (${formatPercent(totals.wins / totals.runs)})`],
            ['mean level', totals.meanLevel?.toFixed(1) ?? '–'],
            ['hands per boss', totals.bossHands.map((hands) => hands ?? '–').join(' ')],
            ['turns per fight', totals.fightTurns ?? '–'],
            ['commands', formatNumber(totals.commands)],
            ['runs a second', ((totals.runs * 1000) / totals.ms).toFixed(1)],
          ]}
        />
      )}
    </>
  );
}
