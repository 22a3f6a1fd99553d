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

/** What the page's main thread did up to one of its `console.timeStamp()` calls from the one before, in CPU time. */
export interface Span {
  /** All script: the stage's, the interface's, the rules' and the sound's. */
  readonly scriptMs: number;
  /** That, and style, layout and paint. */
  readonly threadMs: number;
}

export type Frame = Span & Pick<FrameInfo, 'drawCalls' | 'triangles'>;

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];
const SCRIPT = ['FunctionCall', 'RunMicrotasks'];
/** Script that asks where an element is brings these forward. The frame would have needed them anyway. */
const LAYOUT = ['UpdateLayoutTree', 'Layout'];

/** Sums the events of some `names` into the span that each began in, less any time that they spent on `others`. */
function msBySpan(events: readonly TraceEvent[], names: readonly string[], others: readonly string[] = []): number[] {
  const spans = [0];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (name === 'TimeStamp') spans.push(0);
    if (others.includes(name) && ts < countedUntil) spans[spans.length - 1] -= tdur / 1000;
    if (!names.includes(name) || ts < countedUntil) continue;
    countedUntil = ts + dur;
    spans[spans.length - 1] += tdur / 1000;
  }
  return spans.slice(0, -1);
}

/** CPU time, unlike the clock, leaves out waits for software WebGL and for a busy machine. */
export async function traceSpans({ browser, page }: Tab, activity: () => Promise<unknown>): Promise<Span[]> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await activity();
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const stamp = all.find(({ name }) => name === 'TimeStamp');
  const events = all.filter(({ pid, tid }) => pid === stamp?.pid && tid === stamp.tid).sort((a, b) => a.ts - b.ts);
  const thread = msBySpan(events, ['RunTask']);
  return msBySpan(events, SCRIPT, LAYOUT).map((scriptMs, index) => ({ scriptMs, threadMs: thread[index] }));
}

/** The frames that the stage draws during `activity`. */
export async function traceFrames(tab: Tab, activity: () => Promise<unknown>): Promise<Frame[]> {
  let drawn: FrameInfo[] = [];
  const spans = await traceSpans(tab, async () => {
    const recorder = await tab.page.evaluateHandle(() => {
      const frames: FrameInfo[] = [];
      const stop = agimat.stage.onFrame((frame) => {
        frames.push({ ...frame });
        console.timeStamp();
      });
      return { frames, stop };
    });
    await activity();
    drawn = await recorder.evaluate(({ frames, stop }) => {
      stop();
      return frames;
    });
  });
  return drawn.map((frame, index) => ({ ...frame, ...spans[index] }));
}
