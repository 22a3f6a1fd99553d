import { afterEach, expect, test, vi } from 'vitest';

vi.mock('../../src/ui/preferences.ts', () => ({ speed: { peek: () => 1 }, reducedMotion: { peek: () => false } }));

afterEach(() => vi.unstubAllGlobals());

/** The scheduler, on a page whose clock moves only with its jobs and its frames. */
async function openPage() {
  const page = new EventTarget();
  const done = [];
  let now = 0;
  let nextFrame = null;
  vi.stubGlobal('document', { hidden: false });
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('performance', { now: () => now });
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    nextFrame = callback;
  });
  vi.resetModules();
  const scheduler = await import('../../src/ui/spare-time.ts');
  const job = (name, ms) => () => {
    now += ms;
    done.push(name);
  };
  /** The names of the jobs done since the frame before. */
  const frame = async () => {
    const work = nextFrame;
    nextFrame = null;
    await work();
    now += 16;
    return done.splice(0).join('');
  };
  const frames = async () => (nextFrame ? [await frame(), ...(await frames())] : []);
  const input = (ms) => {
    scheduler.openBudget();
    now += ms;
  };
  return { ...scheduler, page, done, job, frame, frames, input };
}

test('small jobs share a frame until its budget is gone', async () => {
  const { inSpareTime, job, frames } = await openPage();
  for (const name of 'abcdefg') inSpareTime(job(name, 0.3));
  expect(await frames()).toEqual(['abc', 'def', 'g']);
});

test('a large job waits for a frame with no input and no other job', async () => {
  const { inSpareTime, job, frames, input } = await openPage();
  input(0.1);
  inSpareTime(job('A', 2), 'large');
  inSpareTime(job('b', 0.1));
  inSpareTime(job('C', 2), 'large');
  inSpareTime(job('d', 0.1));
  expect(await frames()).toEqual(['', 'A', 'b', 'C', 'd']);
});

test('a slow device that stays behind is given more of each frame', async () => {
  const { inSpareTime, job, frames } = await openPage();
  for (let count = 0; count < 32; count++) inSpareTime(job('x', 1));
  expect((await frames()).map((names) => names.length)).toEqual([...Array(17).fill(1), 2, 4, 7, 2]);
});

test('vital jobs go first, and then the leading ones', async () => {
  const { inSpareTime, job, frames } = await openPage();
  inSpareTime(job('s', 0.1));
  inSpareTime(job('l', 0.1), 'leading');
  inSpareTime(job('v', 0.1), 'vital');
  expect(await frames()).toEqual(['vls']);
});

test('a quick device does a job in the frame of its input, and a slow one in the next', async () => {
  const { asTimeAllows, job, done, frames, input } = await openPage();
  input(0.1);
  asTimeAllows(job('a', 1), 'vital');
  asTimeAllows(job('b', 1), 'vital');
  expect(done).toEqual(['a']);
  expect(await frames()).toEqual(['a', 'b']);
});

test('nothing has time to spare while a vital job waits', async () => {
  const { inSpareTime, hasSpareTime, job, input } = await openPage();
  input(0.1);
  expect(hasSpareTime()).toBe(true);
  inSpareTime(job('v', 0.1), 'vital');
  expect(hasSpareTime()).toBe(false);
});

test.each(['input', 'visibilitychange', 'pagehide'])('%s does the vital jobs at once, and no others', async (event) => {
  const { inSpareTime, job, done, page, input } = await openPage();
  inSpareTime(job('s', 0.1));
  inSpareTime(job('v', 5), 'vital');
  inSpareTime(job('w', 5), 'vital');
  if (event === 'input') input(0);
  else page.dispatchEvent(new Event(event));
  expect(done).toEqual(['v', 'w']);
});

test('an input in every frame does not put jobs off for good', async () => {
  const { inSpareTime, job, frame, input } = await openPage();
  for (const name of 'ab') inSpareTime(job(name, 1));
  const shown = [];
  while (shown.length < 4) {
    input(1);
    shown.push(await frame());
  }
  expect(shown).toEqual(['', 'a', '', 'b']);
});
