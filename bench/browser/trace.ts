import type { FrameInfo } from '../../src/render/contract.ts';
import type { Tab } from './site.ts';

/** One entry of Chromium's trace. Times are in microseconds, and `tdur` counts only those that its thread had a core. */
interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  readonly tdur?: number;
}

/** What the page's main thread did between one drawn frame and the next, in CPU time. */
export interface Frame extends Pick<FrameInfo, 'drawCalls' | 'triangles'> {
  /** All script: the stage's, the interface's, the rules' and the sound's. */
  readonly scriptMs: number;
  /** That, and style, layout and paint. */
  readonly threadMs: number;
}

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];
const SCRIPT = ['FunctionCall', 'RunMicrotasks'];

/** Sums the events of some `names` into the frame that each began in, leaving out those nested in another. */
function msByFrame(events: readonly TraceEvent[], names: readonly string[]): number[] {
  const frames = [0];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (name === 'TimeStamp') frames.push(0);
    if (!names.includes(name) || ts < countedUntil) continue;
    countedUntil = ts + dur;
    frames[frames.length - 1] += tdur / 1000;
  }
  return frames;
}

/** The frames drawn during `activity`. CPU time, unlike the clock, leaves out waits for software WebGL. */
export async function traceFrames({ browser, page }: Tab, activity: () => Promise<unknown>): Promise<Frame[]> {
  await browser.startTracing(page, { categories: CATEGORIES });
  const recorder = await page.evaluateHandle(() => {
    const drawn: FrameInfo[] = [];
    const stop = agimat.stage.onFrame((frame) => {
      drawn.push({ ...frame });
      console.timeStamp();
    });
    return { drawn, stop };
  });
  await activity();
  const drawn = await recorder.evaluate((recorded) => {
    recorded.stop();
    return recorded.drawn;
  });
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const stamp = all.find(({ name }) => name === 'TimeStamp');
  const events = all.filter(({ pid, tid }) => pid === stamp?.pid && tid === stamp.tid).sort((a, b) => a.ts - b.ts);
  const [script, thread] = [msByFrame(events, SCRIPT), msByFrame(events, ['RunTask'])];
  return drawn.map((frame, index) => ({ ...frame, scriptMs: script[index], threadMs: thread[index] }));
}
