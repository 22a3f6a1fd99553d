import { afterEach, expect, test, vi } from 'vitest';
import { FrameLoop } from '../../src/render/frame-loop.ts';

afterEach(() => vi.unstubAllGlobals());

/** For each of six refreshes, 16 ms apart: the time that a busy stage was told had passed, or null if it did not draw. */
function drawn(isSkipped) {
  let refresh = null;
  let sinceLastMs = null;
  vi.stubGlobal('document', { hidden: false, addEventListener() {} });
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    refresh = callback;
  });
  const loop = new FrameLoop((ms) => {
    sinceLastMs = ms;
    return 'busy';
  });
  loop.wake();
  return Array.from({ length: 6 }, (_, frame) => {
    sinceLastMs = null;
    if (isSkipped(frame)) loop.skip();
    refresh(16 * frame);
    return sinceLastMs;
  });
}

test('a skipped frame loses no time', () => {
  expect(drawn((frame) => frame === 2)).toEqual([0, 16, null, 32, 16, 16]);
});

test('input in every frame cannot freeze the stage', () => {
  expect(drawn((frame) => frame > 0)).toEqual([0, null, 32, null, 32, null]);
});
