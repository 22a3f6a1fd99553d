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

/** What the page's main thread did between two boundaries, in CPU time. */
export interface Span {
  /** All script: the stage's, the interface's, the rules' and the sound's. */
  readonly scriptMs: number;
  /** The part of that for which the garbage collector had stopped it. */
  readonly collectorMs: number;
  /** All script, and style, layout and paint. */
  readonly threadMs: number;
}

export type Frame = Span & Pick<FrameInfo, 'drawCalls' | 'triangles'>;

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];
const SCRIPT = ['FunctionCall', 'RunMicrotasks'];
/** Script that asks where an element is brings these forward. The frame would have needed them anyway. */
const LAYOUT = ['UpdateLayoutTree', 'Layout'];
const COLLECTOR = ['MinorGC', 'MajorGC'];

/** `TimeStamp` is the page's call of `console.timeStamp()`. `Commit` ends each of the browser's frames. */
type Boundary = 'TimeStamp' | 'Commit';

function spansOf(events: readonly TraceEvent[], boundary: Boundary): Span[] {
  const spans: Span[] = [];
  let span = { scriptMs: 0, collectorMs: 0, threadMs: 0 };
  let scriptEnd = 0;
  let taskEnd = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    const ms = tdur / 1000;
    if (name === boundary) {
      spans.push(span);
      span = { scriptMs: 0, collectorMs: 0, threadMs: 0 };
    } else if (name === 'RunTask' && ts >= taskEnd) {
      span.threadMs += ms;
      taskEnd = ts + dur;
    } else if (ts < scriptEnd) {
      if (LAYOUT.includes(name)) span.scriptMs -= ms;
      if (COLLECTOR.includes(name)) span.collectorMs += ms;
    } else if (SCRIPT.includes(name)) {
      span.scriptMs += ms;
      scriptEnd = ts + dur;
    }
  }
  return spans;
}

/** CPU time, unlike the clock, leaves out waits for software WebGL and for a busy machine. */
export async function traceSpans(
  { browser, page }: Tab,
  boundary: Boundary,
  activity: () => Promise<unknown>,
): Promise<Span[]> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await activity();
  // This also shows which of the trace's threads is the page's.
  await page.evaluate(() => console.timeStamp());
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const stamp = all.find(({ name }) => name === 'TimeStamp');
  const events = all.filter(({ pid, tid }) => pid === stamp?.pid && tid === stamp.tid).sort((a, b) => a.ts - b.ts);
  return spansOf(events, boundary);
}

/** The frames that the stage draws during `activity`. */
export async function traceFrames(tab: Tab, activity: () => Promise<unknown>): Promise<Frame[]> {
  let drawn: FrameInfo[] = [];
  const spans = await traceSpans(tab, 'TimeStamp', async () => {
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
