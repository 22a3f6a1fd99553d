import type { Page } from '@playwright/test';
import type { FrameInfo } from '../../src/render/contract.ts';

/** The frames that the stage draws during `activity`. Hearing of them costs both threads, so time nothing meanwhile. */
export async function framesDuring(page: Page, activity: () => Promise<unknown>): Promise<FrameInfo[]> {
  const recorder = await page.evaluateHandle(() => {
    const frames: FrameInfo[] = [];
    return { frames, stop: agimat.stage.onFrame((frame) => frames.push(frame)) };
  });
  await activity();
  return recorder.evaluate(({ frames, stop }) => {
    stop();
    return frames;
  });
}
