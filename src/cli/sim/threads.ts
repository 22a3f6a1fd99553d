import { setMaxListeners } from 'node:events';
import { clamp } from '../../game/index.ts';
import type { Shards } from '../../lab/sim/results.ts';
import { type Study, seedOfRun } from '../../lab/sim/study.ts';
import { sumOf } from '../../lab/sim/tally.ts';
import { emptyTotals, playStudy, type Totals } from '../../lab/sim/totals.ts';
import { UserError } from '../input.ts';
import { Lane } from './lane.ts';
import { showProgress } from './progress.ts';

/** Long enough for messages to cost nothing, and short enough for Ctrl-C to lose little. */
const BLOCK_MS = 400;

/** Shards take turns at the runs, like players at a deal. */
function seedsOf({ seed, runs }: Study, { held: [shard], of }: Shards): { count: number; at(index: number): string } {
  return { count: Math.ceil((runs - shard + 1) / of), at: (index) => seedOfRun(seed, index * of + shard - 1) };
}

/** Plays one shard of a study. After Ctrl-C, it returns the seeds on which every setup had finished. */
export async function playOnThreads(study: Study, shard: Shards, threads: number): Promise<Totals> {
  const seeds = seedsOf(study, shard);
  const progress = showProgress(seeds.count * (1 + study.variants.length + study.relics.length));
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  let totals = emptyTotals(study);
  let dealt = 0;

  async function work(lane: Lane): Promise<void> {
    for (let size = 1; dealt < seeds.count;) {
      const block = Array.from({ length: Math.min(size, seeds.count - dealt) }, () => seeds.at(dealt++));
      const startedAt = performance.now();
      const played = await playStudy(study, block, async (setup, chosen, gifts) => {
        const batch = await lane.play(setup, chosen, gifts, stopping.signal);
        progress.advance(block.length * (1 + gifts.length));
        return batch;
      });
      totals = sumOf(totals, played);
      size = clamp(Math.floor((size * BLOCK_MS) / (performance.now() - startedAt)), 1, 2 * size);
    }
  }

  const lanes = Array.from({ length: Math.min(threads, seeds.count) }, () => new Lane());
  setMaxListeners(lanes.length, stopping.signal);
  // It stays in place, because npm and npx pass on a Ctrl-C that the terminal has delivered already.
  process.on('SIGINT', stop);
  try {
    await Promise.all(lanes.map(work));
  } catch (error) {
    if (!stopping.signal.aborted) throw new UserError((error as Error).message);
    process.exitCode = 130;
  } finally {
    stop();
    progress.close();
    await Promise.all(lanes.map((lane) => lane.close()));
  }
  // Adding sorts the keys, even if no run has finished.
  return sumOf(emptyTotals(study), totals);
}
