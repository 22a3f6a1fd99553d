import type { Tab } from './site.ts';
import { type Devtools, stageDevtools } from './stage-devtools.ts';

/** Until V8 has optimised a function, it boxes its fractions and makes its iterators. That takes some 1,000 frames. */
const WARM_UP_FRAMES = 1200;
const FRAMES = 30;
const ROUNDS = 3;

/** What one function allocated, and the functions that it called. */
export interface Allocations {
  readonly callFrame: { readonly functionName: string };
  readonly selfSize: number;
  readonly children: readonly Allocations[];
}

export async function allocationsDuring(devtools: Devtools, activity: () => Promise<unknown>): Promise<Allocations> {
  await devtools.send('HeapProfiler.startSampling', {
    // Less than any object, so that none is missed.
    samplingInterval: 1,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await activity();
  return (await devtools.send('HeapProfiler.stopSampling')).profile.head;
}

const bytesIn = ({ selfSize, children }: Allocations): number =>
  children.reduce((sum, child) => sum + bytesIn(child), selfSize);

/** The bytes that the page and the stage allocate for each frame that is drawn, once they are warm. */
export async function garbagePerFrame(tab: Tab, frameMs: number): Promise<number> {
  await tab.page.waitForTimeout(WARM_UP_FRAMES * frameMs);
  let total = 0;
  for (const devtools of [tab.devtools, await stageDevtools(tab)]) {
    // The least of a few rounds, because code that V8 happens to compile during one is counted too.
    let least = Number.POSITIVE_INFINITY;
    for (let round = 0; round < ROUNDS; round++) {
      const allocations = await allocationsDuring(devtools, () => tab.page.waitForTimeout(FRAMES * frameMs));
      least = Math.min(least, bytesIn(allocations));
    }
    total += least;
  }
  return total / FRAMES;
}
