import type { CDPSession, Page } from '@playwright/test';
import type { Tab } from './site.ts';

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

export async function allocationsDuring(devtools: CDPSession, activity: () => Promise<unknown>): Promise<Allocations> {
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

function waitForFrames(page: Page, frames: number): Promise<void> {
  return page.evaluate(
    (left) =>
      new Promise<void>((resolve) => {
        const stop = agimat.stage.onFrame(() => --left === 0 && resolve(stop()));
      }),
    frames,
  );
}

/** The bytes that the whole page allocates for each frame that the stage draws, once it is warm. */
export async function garbagePerFrame({ page, devtools }: Tab): Promise<number> {
  await waitForFrames(page, WARM_UP_FRAMES);
  // The least of a few rounds, because code that V8 happens to compile during one is counted too.
  let least = Number.POSITIVE_INFINITY;
  for (let round = 0; round < ROUNDS; round++) {
    least = Math.min(least, bytesIn(await allocationsDuring(devtools, () => waitForFrames(page, FRAMES))));
  }
  return least / FRAMES;
}
