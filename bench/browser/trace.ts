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

/** What one thread did between two boundaries, in CPU time. */
export interface Span {
  /** On the trace's clock. */
  readonly end: number;
  readonly scriptMs: number;
  /** The part of that for which the garbage collector had stopped it. */
  readonly collectorMs: number;
  /** All script, and the browser's own work. */
  readonly threadMs: number;
}

/** The main thread has the interface, the rules and the sound. The stage's worker is split at its own frames. */
export type Threads = Record<'page' | 'stage', Span[]>;

const CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline', 'v8.execute'];
const PAGE_SCRIPT = ['FunctionCall', 'RunMicrotasks'];
/** In a worker, Chromium hands the canvas's picture on in a microtask of its own, which is not script. */
const STAGE_SCRIPT = ['FunctionCall'];
/** Script that asks where an element is brings these forward. The frame would have needed them anyway. */
const LAYOUT = ['UpdateLayoutTree', 'Layout'];
const COLLECTOR = ['MinorGC', 'MajorGC'];
const STAGE_FRAME = 'FireAnimationFrame';

/** `TimeStamp` is the page's call of `console.timeStamp()`. `Commit` ends each of the browser's frames. */
type Boundary = 'TimeStamp' | 'Commit';

function spansOf(events: readonly TraceEvent[], boundary: string, script: readonly string[]): Span[] {
  const spans: Span[] = [];
  let span = { scriptMs: 0, collectorMs: 0, threadMs: 0 };
  let scriptEnd = 0;
  let taskEnd = 0;
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    // A virtual machine now and then credits a thread with more time than has passed.
    const ms = Math.min(tdur, dur) / 1000;
    if (name === boundary) {
      spans.push({ ...span, end: ts });
      span = { scriptMs: 0, collectorMs: 0, threadMs: 0 };
    } else if (name === 'RunTask' && ts >= taskEnd) {
      span.threadMs += ms;
      taskEnd = ts + dur;
    } else if (ts < scriptEnd) {
      if (LAYOUT.includes(name)) span.scriptMs -= ms;
      if (COLLECTOR.includes(name)) span.collectorMs += ms;
    } else if (script.includes(name)) {
      span.scriptMs += ms;
      scriptEnd = ts + dur;
    }
  }
  return spans;
}

/** CPU time, unlike the clock, leaves out waits for software WebGL and for a busy machine. */
export async function traceThreads(
  { browser, page }: Tab,
  boundary: Boundary,
  activity: () => Promise<unknown>,
): Promise<Threads> {
  await browser.startTracing(page, { categories: CATEGORIES });
  await activity();
  // This also shows which of the trace's threads is the page's.
  await page.evaluate(() => console.timeStamp());
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const stamp = all.find(({ name }) => name === 'TimeStamp');
  const events = all.filter(({ pid }) => pid === stamp?.pid).sort((a, b) => a.ts - b.ts);
  const stageFrame = events.find(({ name, tid }) => name === STAGE_FRAME && tid !== stamp?.tid);
  const threadOf = (event?: TraceEvent): TraceEvent[] => events.filter(({ tid }) => tid === event?.tid);
  return {
    page: spansOf(threadOf(stamp), boundary, PAGE_SCRIPT),
    stage: spansOf(threadOf(stageFrame), STAGE_FRAME, STAGE_SCRIPT),
  };
}

/** Each of the page's frames, with the script of the stage's frame that was on screen with it added. */
export function withStageScript({ page, stage }: Threads): Span[] {
  return page.map((span) => {
    const beside = stage.find(({ end }) => end >= span.end);
    return {
      ...span,
      scriptMs: span.scriptMs + (beside?.scriptMs ?? 0),
      collectorMs: span.collectorMs + (beside?.collectorMs ?? 0),
    };
  });
}
