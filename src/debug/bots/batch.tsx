import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { formatNumber, formatPercent, type RunOptions } from '../../game/index.ts';
import type { BotId } from '../../lab/bots.ts';
import { Rows } from '../dock/rows.tsx';
import { report, reportError } from '../dock/status.ts';

export interface BatchOrder extends RunOptions {
  bot: BotId;
  runs: number;
}

export interface BatchTotals {
  runs: number;
  wins: number;
  levels: number;
  commands: number;
  ms: number;
}

const batch = signal<{ order: BatchOrder; totals: BatchTotals | null } | null>(null);

/** Null between batches. */
export const batchWorker = signal<Worker | null>(null);

export function stopBatch(): void {
  batchWorker.peek()?.terminate();
  batchWorker.value = null;
}

export function startBatch(order: BatchOrder): void {
  const worker = new Worker(new URL('./batch.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data: totals }: MessageEvent<BatchTotals>) => {
    batch.value = { order, totals };
    if (totals.runs < order.runs) return;
    stopBatch();
    report('The batch is done.');
  });
  worker.addEventListener('error', ({ message }) => {
    stopBatch();
    reportError(`The batch failed: ${message ?? 'its worker did not load'}`);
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
            ['mean level', (totals.levels / totals.runs).toFixed(1)],
            ['commands', formatNumber(totals.commands)],
            ['runs a second', ((totals.runs * 1000) / totals.ms).toFixed(1)],
          ]}
        />
      )}
    </>
  );
}
