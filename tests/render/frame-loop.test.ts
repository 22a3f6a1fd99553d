import { afterEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../src/render/frame-loop.ts';

afterEach(() => vi.unstubAllGlobals());

/** For each of six refreshes, 16 ms apart: the time that the stage was told had passed, or null if it did not draw. */
function drawn(pace, beforeFrame = () => undefined) {
  let refresh = null;
  let sinceLastMs = null;
  vi.stubGlobal('setTimeout', (callback) => callback());
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    refresh = callback;
  });
  const loop = new FrameLoop((ms) => {
    sinceLastMs = ms;
    return pace;
  });
  loop.wake();
  return Array.from({ length: 6 }, (_, frame) => {
    sinceLastMs = null;
    beforeFrame(loop, frame);
    const due = refresh;
    refresh = null;
    due?.(16 * frame);
    return sinceLastMs;
  });
}

test('a busy stage draws on every refresh, an idle one on every other, and a sleeping one once', () => {
  expect(drawn('busy')).toEqual([0, 16, 16, 16, 16, 16]);
  expect(drawn('idle')).toEqual([0, null, 32, null, 32, null]);
  expect(drawn('asleep')).toEqual([0, null, null, null, null, null]);
});

test('a hidden stage draws nothing, and no time passes for it', () => {
  const hideAWhile = (loop, frame) => (frame === 2 || frame === 4) && loop.setHidden(frame === 2);
  expect(drawn('busy', hideAWhile)).toEqual([0, 16, null, null, 0, 16]);
});
