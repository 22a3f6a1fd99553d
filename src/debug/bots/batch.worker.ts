import { Game } from '../../game/index.ts';
import { BOTS } from '../../lab/bots.ts';
import { playRun } from '../../lab/play-run.ts';
import type { BatchOrder, BatchTotals } from './batch.tsx';

const REPORT_EVERY_MS = 100;

// It plays without a pause, so it is stopped by being terminated.
addEventListener('message', ({ data: { bot, runs, seed, ...options } }: MessageEvent<BatchOrder>) => {
  const game = new Game();
  const totals: BatchTotals = { runs: 0, wins: 0, levels: 0, commands: 0, ms: 0 };
  const startedAt = performance.now();
  while (totals.runs < runs) {
    game.startQuietly({ ...options, seed: `${seed} ${totals.runs++}` });
    totals.commands += playRun(game, BOTS[bot]);
    totals.levels += game.sight.level;
    if (game.sight.phase === 'victory') totals.wins++;
    const ms = performance.now() - startedAt;
    if (totals.runs < runs && ms - totals.ms < REPORT_EVERY_MS) continue;
    totals.ms = ms;
    postMessage(totals);
  }
});
