import type { Tab } from './site.ts';

const FRAMES = 30;

interface Allocations {
  readonly selfSize: number;
  readonly children: readonly Allocations[];
}

const bytesIn = ({ selfSize, children }: Allocations): number =>
  children.reduce((sum, child) => sum + bytesIn(child), selfSize);

/** The bytes that the page allocates for each frame that the stage draws. */
export async function garbagePerFrame({ page, devtools }: Tab): Promise<number> {
  await devtools.send('HeapProfiler.startSampling', {
    samplingInterval: 256,
    includeObjectsCollectedByMajorGC: true,
    includeObjectsCollectedByMinorGC: true,
  });
  await page.evaluate(async (frames) => {
    let left = frames;
    await new Promise((resolve) => {
      const stop = agimat.stage.onFrame(() => --left === 0 && resolve(stop()));
    });
  }, FRAMES);
  return bytesIn((await devtools.send('HeapProfiler.stopSampling')).profile.head) / FRAMES;
}
