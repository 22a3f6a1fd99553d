import type { Page } from '@playwright/test';
import { LEVELS_PER_FLOOR, MOST_CARDS_PLAYED } from '../../src/game/index.ts';
import { rowOf, TARGET_COLUMNS, type Table } from '../report.ts';
import { mean, median, medianOf } from '../samples.ts';
import { CROWDED_FIGHT, openCrowdedFight, playTurns, settle } from './crowded-fight.ts';
import { framesDuring } from './drawn-frames.ts';
import { garbagePerFrame } from './garbage.ts';
import { type Site, type Tab, withSite } from './site.ts';
import { type Span, type Threads, traceThreads, withStageScript } from './trace.ts';

const IDLE_FPS = 30;
const WATCH_MS = 3000;
const DESCENT_MS = 3000;
const LOADS = 5;
const PREVIEWED_HANDS = 4;

const countIdleFrames = async (page: Page): Promise<number> =>
  (await framesDuring(page, () => page.waitForTimeout(WATCH_MS))).length;
const samplesOf = <Key extends string>(spans: readonly Record<Key, number>[], of: Key): number[] =>
  spans.map((span) => span[of]);
const total = (spans: readonly Span[], of: keyof Span): number => spans.reduce((sum, span) => sum + span[of], 0);
const heaviest = (spans: readonly Span[]): number => Math.max(...samplesOf(spans, 'scriptMs'));

/** Plays a hand, and counts the frames that pass before the next one can be played. */
function framesOfForcedWait(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const turn = (): number => agimat.session.game.sight.turn;
    const playHand = async (): Promise<void> => {
      for (const control of ['best', 'defend']) {
        document.querySelector<HTMLElement>(`[data-control=${control}]`)?.click();
        await new Promise<void>(queueMicrotask);
      }
    };
    const goal = turn() + 2;
    await playHand();
    let frames = 0;
    for (await playHand(); turn() < goal; await playHand())
      frames += Math.sign(await new Promise(requestAnimationFrame));
    return frames;
  });
}

/** Picks five cards one by one and puts them back, a few times over. Only the picking counts. */
async function timePreview(tab: Tab): Promise<number> {
  const { page: spans } = await traceThreads(tab, 'TimeStamp', async () => {
    for (let press = 0; press < PREVIEWED_HANDS * 2 * MOST_CARDS_PLAYED; press++) {
      await tab.page.keyboard.press(String(1 + (press % MOST_CARDS_PLAYED)));
      await tab.page.evaluate(() => console.timeStamp());
    }
  });
  const picks = spans.slice(0, -1).filter((_, press) => press % (2 * MOST_CARDS_PLAYED) < MOST_CARDS_PLAYED);
  return median(picks.map(({ scriptMs }) => scriptMs));
}

/** A headless tab cannot be hidden, so the page is only told that it is. */
function hide(page: Page): Promise<unknown> {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

async function traceTurns(tab: Tab): Promise<Threads> {
  await openCrowdedFight(tab);
  await framesOfForcedWait(tab.page);
  await settle(tab.page);
  return traceThreads(tab, 'Commit', () => playTurns(tab.page));
}

/** One load's heaviest frame is a single sample, and a noisy one. */
async function turnRows({ withTab }: Site): Promise<string[][]> {
  const traces: Threads[] = [];
  while (traces.length < LOADS) traces.push(await withTab({}, traceTurns));
  const loads = traces.map(withStageScript);
  const frames = loads.flat();
  const lessCollector = loads.map((spans) => Math.max(...spans.map((each) => each.scriptMs - each.collectorMs)));
  return [
    rowOf('Script per frame while turns play out', mean(samplesOf(frames, 'scriptMs')), 'ms', 3),
    rowOf('Script in the heaviest of those frames', median(loads.map(heaviest)), 'ms', 3),
    rowOf('The same, less any pause for garbage collection', median(lessCollector), 'ms'),
    rowOf('The same, on the main thread alone', median(traces.map(({ page }) => heaviest(page))), 'ms'),
    rowOf(`The heaviest frame in all ${LOADS} loads, pauses included`, heaviest(frames), 'ms'),
    rowOf('Main thread per frame while turns play out', mean(samplesOf(frames, 'threadMs')), 'ms'),
  ];
}

async function idleRows(tab: Tab): Promise<string[][]> {
  const { page } = tab;
  await openCrowdedFight(tab);
  const wait = await framesOfForcedWait(page);
  await playTurns(page);
  await settle(page);
  const frames = await countIdleFrames(page);
  const idle = await traceThreads(tab, 'TimeStamp', () => page.waitForTimeout(WATCH_MS));
  const perFrame = (spans: readonly Span[], of: keyof Span): number => total(spans, of) / frames;
  const percent = (spans: readonly Span[]): number => (100 * IDLE_FPS * perFrame(spans, 'threadMs')) / 1000;
  const garbage = await garbagePerFrame(tab, WATCH_MS / frames);
  const descent = await traceThreads(tab, 'Commit', () => descend(page));
  await hide(page);
  return [
    rowOf('Script per idle frame', perFrame([...idle.page, ...idle.stage], 'scriptMs'), 'ms', 1),
    rowOf('Garbage per idle frame, once warm', garbage / 1000, 'kB'),
    rowOf("Script in the main thread's heaviest frame of a descent", heaviest(descent.page), 'ms'),
    rowOf("The same, on the stage's thread", heaviest(descent.stage), 'ms'),
    rowOf(`Main thread while the player thinks, at ${IDLE_FPS} fps`, percent(idle.page), '%', 5),
    rowOf("The stage's thread meanwhile", percent(idle.stage), '%'),
    rowOf('Frames of forced wait per turn', wait, '', 0),
    rowOf('Frames drawn while hidden', await countIdleFrames(page), '', 0),
  ];
}

/** In reduced motion the whole preview is rendered at once. One load's picks all fall within a third of a second. */
async function stillRows({ withTab }: Site): Promise<string[][]> {
  const inStillFight = (measure: (tab: Tab) => Promise<number>): Promise<number> =>
    withTab({ motion: 'reduced' }, (tab) => openCrowdedFight(tab).then(() => measure(tab)));
  return [
    rowOf('Frames drawn while idle in reduced motion', await inStillFight(({ page }) => countIdleFrames(page)), '', 0),
    rowOf('Card selected to preview shown', await medianOf(LOADS, () => inStillFight(timePreview)), 'ms', 2),
  ];
}

/** Goes down a floor, which repaints the scenery. */
async function descend(page: Page): Promise<void> {
  const firstLevel = 1 + LEVELS_PER_FLOOR * Math.ceil(CROWDED_FIGHT.level / LEVELS_PER_FLOOR);
  // The trace counts what a timer runs as the page's script, and not what is evaluated from here.
  await page.evaluate(
    (level) => setTimeout(() => agimat.session.submit({ kind: 'debug', edit: { kind: 'jump', level } })),
    firstLevel,
  );
  await page.waitForTimeout(DESCENT_MS);
}

async function drawingRows(tab: Tab): Promise<string[][]> {
  await openCrowdedFight(tab);
  const busy = await framesDuring(tab.page, () => playTurns(tab.page));
  return [
    rowOf('Draw calls at most, on `high`', Math.max(...samplesOf(busy, 'drawCalls')), '', 40),
    rowOf('Triangles at most, on `high`', Math.max(...samplesOf(busy, 'triangles')), '', 30_000),
  ];
}

export function benchFrames(): Promise<Table> {
  return withSite(async (site) => ({
    title: 'Frames',
    columns: TARGET_COLUMNS,
    rows: [
      ...(await turnRows(site)),
      ...(await site.withTab({}, idleRows)),
      ...(await stillRows(site)),
      ...(await site.withTab({ quality: 'high' }, drawingRows)),
    ],
    note: 'A saved run, in a fight with 12 relics and 5 enemies. Headless WebGL is software, so these are script times and not frame rates.',
  }));
}
