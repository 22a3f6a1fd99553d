import type { Page } from '@playwright/test';
import { RELICS } from '../../src/content/relics.ts';
import { LEVELS_PER_FLOOR, MOST_CARDS_PLAYED } from '../../src/game/index.ts';
import { MOST_RELIC_SLOTS } from '../../src/rules/run.ts';
import { rowOf, TARGET_COLUMNS, type Table } from '../report.ts';
import { mean, median } from '../samples.ts';
import { garbagePerFrame } from './garbage.ts';
import { openTitle, type Tab, withSite } from './site.ts';
import { type Frame, traceFrames, traceSpans } from './trace.ts';

const IDLE_FPS = 30;
const SETTLING_MS = 3000;
const WATCH_MS = 3000;
const TURN_MS = 1500;
const DESCENT_MS = 3000;
const TURNS = 4;
const PREVIEWED_HANDS = 4;

/** As much as a fight can put on stage, with enemies that neither kill nor die. */
const CROWDED_FIGHT = {
  level: 35,
  hero: { relics: RELICS.ids.slice(0, MOST_RELIC_SLOTS), charges: 3 },
  enemies: ['kapre', 'tikbalang', 'aswang', 'manananggal', 'sigbin'].map((id) => ({ id, hp: 1e6, damage: 5 })),
};

const traceIdle = (tab: Tab): Promise<Frame[]> => traceFrames(tab, () => tab.page.waitForTimeout(WATCH_MS));
const samplesOf = (frames: readonly Frame[], of: keyof Frame): number[] => frames.map((frame) => frame[of]);

/** Waits until playback, the interface's flourishes and the stage's gestures have all ended. */
async function settle(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const { shown, view } = agimat.session;
    const isEndless = ({ effect }: Animation): boolean => effect?.getTiming().iterations === Number.POSITIVE_INFINITY;
    return (
      shown.value === view.value &&
      document.getAnimations().every((each) => each.playState !== 'running' || isEndless(each))
    );
  });
  await page.waitForTimeout(SETTLING_MS);
}

async function openCrowdedFight({ page }: Tab): Promise<void> {
  await openTitle(page);
  await page.evaluate((scenario) => agimat.scenario(scenario), CROWDED_FIGHT);
  await settle(page);
}

/** Specials first, since they hit every enemy at once. */
async function playTurns(page: Page): Promise<void> {
  for (let turn = 0; turn < TURNS; turn++) {
    for (const key of ['b', 's', 'a']) await page.keyboard.press(key);
    await page.waitForTimeout(TURN_MS);
  }
}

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
  const spans = await traceSpans(tab, async () => {
    for (let press = 0; press < PREVIEWED_HANDS * 2 * MOST_CARDS_PLAYED; press++) {
      await tab.page.keyboard.press(String(1 + (press % MOST_CARDS_PLAYED)));
      await tab.page.evaluate(() => console.timeStamp());
    }
  });
  const picks = spans.filter((_, press) => press % (2 * MOST_CARDS_PLAYED) < MOST_CARDS_PLAYED);
  return median(picks.map(({ scriptMs }) => scriptMs));
}

/** A headless tab cannot be hidden, so the page is only told that it is. */
function hide(page: Page): Promise<unknown> {
  return page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
}

async function movingRows(tab: Tab): Promise<string[][]> {
  const { page } = tab;
  await openCrowdedFight(tab);
  const wait = await framesOfForcedWait(page);
  const busy = samplesOf(await traceFrames(tab, () => playTurns(page)), 'scriptMs');
  await settle(page);
  const idle = await traceIdle(tab);
  const garbage = await garbagePerFrame(tab);
  const descent = samplesOf(await traceFrames(tab, () => descend(page)), 'scriptMs');
  await hide(page);
  const hidden = await traceIdle(tab);
  const idlePercent = (100 * IDLE_FPS * mean(samplesOf(idle, 'threadMs'))) / 1000;
  return [
    rowOf('Script per idle frame', mean(samplesOf(idle, 'scriptMs')), 'ms', 1),
    rowOf('Garbage per idle frame', garbage / 1000, 'kB'),
    rowOf('Script per frame while turns play out', mean(busy), 'ms', 3),
    rowOf('Script in the heaviest of those frames', Math.max(...busy), 'ms', 3),
    rowOf('Script in the heaviest frame of a descent to a new floor', Math.max(...descent), 'ms'),
    rowOf(`Main thread while the player thinks, at ${IDLE_FPS} fps`, idlePercent, '%', 5),
    rowOf('Frames of forced wait per turn', wait, '', 0),
    rowOf('Frames drawn while hidden', hidden.length, '', 0),
  ];
}

/** With no frames being drawn, a preview's script can be told from the stage's. */
async function stillRows(tab: Tab): Promise<string[][]> {
  await openCrowdedFight(tab);
  return [
    rowOf('Frames drawn while idle in reduced motion', (await traceIdle(tab)).length, '', 0),
    rowOf('Card selected to preview shown', await timePreview(tab), 'ms', 2),
  ];
}

/** Goes down a floor, which repaints the scenery. */
async function descend(page: Page): Promise<void> {
  await page.evaluate((scenario) => agimat.scenario(scenario), {
    ...CROWDED_FIGHT,
    level: CROWDED_FIGHT.level + LEVELS_PER_FLOOR,
  });
  await page.waitForTimeout(DESCENT_MS);
}

async function drawingRows(tab: Tab): Promise<string[][]> {
  await openCrowdedFight(tab);
  const busy = await traceFrames(tab, () => playTurns(tab.page));
  return [
    rowOf('Draw calls at most, on `high`', Math.max(...samplesOf(busy, 'drawCalls')), '', 40),
    rowOf('Triangles at most, on `high`', Math.max(...samplesOf(busy, 'triangles')), '', 30_000),
  ];
}

export function benchFrames(): Promise<Table> {
  return withSite(async ({ withTab }) => ({
    title: 'Frames',
    columns: TARGET_COLUMNS,
    rows: [
      ...(await withTab({}, movingRows)),
      ...(await withTab({ motion: 'reduced' }, stillRows)),
      ...(await withTab({ quality: 'high' }, drawingRows)),
    ],
    note: 'A fight with 12 relics and 5 enemies. Headless WebGL is software, so these are script times and not frame rates.',
  }));
}
