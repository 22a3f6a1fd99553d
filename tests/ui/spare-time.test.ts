import { afterEach, expect, test, vi } from 'vitest';

vi.mock('../../src/ui/preferences.ts', () => ({ speed: { peek: () => 1 }, reducedMotion: { peek: () => false } }));

afterEach(() => vi.unstubAllGlobals());

/** How many of the jobs are done in each frame. A job is its milliseconds and its size. */
async function jobsByFrame(jobs) {
  let now = 0;
  let nextFrame = null;
  let done = 0;
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('addEventListener', () => undefined);
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    nextFrame = callback;
  });
  vi.resetModules();
  const { inSpareTime } = await import('../../src/ui/spare-time.ts');
  for (const [ms, size] of jobs) {
    inSpareTime(() => {
      now += ms;
      done++;
    }, size);
  }
  const counts = [];
  for (let frame = nextFrame; frame !== null; frame = nextFrame) {
    nextFrame = null;
    done = 0;
    now += 16;
    await frame();
    counts.push(done);
  }
  return counts;
}

test('small jobs share a frame until its budget is gone', async () => {
  expect(await jobsByFrame(Array(7).fill([0.3]))).toEqual([3, 3, 1]);
});

test('a large job waits for a frame of its own', async () => {
  expect(await jobsByFrame([[0.1], [2, 'large'], [0.1]])).toEqual([1, 1, 1]);
});

test('a slow device that stays behind is given more of each frame', async () => {
  expect(await jobsByFrame(Array(30).fill([1]))).toEqual([...Array(15).fill(1), 2, 4, 7, 2]);
});
