import type { Page } from '@playwright/test';
import { RUN_KEY } from '../../src/storage/database.ts';
import { runFile } from '../../src/storage/saved-run.ts';
import { figure, judge, type Table } from '../report.ts';
import { type Career, careers, describeCareer } from '../runs.ts';
import { medianOf } from '../samples.ts';
import { button, openTitle, store, timeClick, withSite } from './site.ts';

const SAMPLES = 7;
const HINT_MS = 200;

/** A task, its milliseconds, and the most that it may take. */
type Timing = [task: string, ms: number, most?: number];

async function resume(page: Page, { game, recording, profile: { history, ...summary } }: Career): Promise<void> {
  await openTitle(page);
  await store(page, {
    [RUN_KEY]: JSON.stringify(runFile({ game, recording, history: [] })),
    profile: JSON.stringify(summary),
    'profile.history': JSON.stringify(history),
  });
  await openTitle(page);
}

async function timePanel(page: Page, name: string, outcome: string): Promise<number> {
  const ms = await timeClick(button(page, name), outcome);
  await page.keyboard.press('Escape');
  return ms;
}

/** A hint stays on show until the next command. */
async function timeHint(page: Page): Promise<number> {
  const ms = await timeClick(button(page, 'Hint'), '.coach .note svg');
  await timeCommand(page);
  return ms;
}

async function timeOdds(page: Page): Promise<number> {
  await page.keyboard.press('b');
  const ms = await timeClick(page.locator('[data-control=odds]'), '.odds');
  await timeClick(page.getByLabel('Preview striking'), '.outlook:not(:has(.odds))');
  return ms;
}

/** The script of a command that changes next to nothing: its view, its rendering and its save. */
function timeCommand(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const start = performance.now();
    agimat.session.submit({ kind: 'debug', edit: { kind: 'addGinto', amount: 1 } });
    await new Promise<void>(queueMicrotask);
    return performance.now() - start;
  });
}

async function timeSave(page: Page): Promise<number> {
  const start = performance.now();
  await timeCommand(page);
  await store(page, {});
  return performance.now() - start;
}

/** Near the end, where there is most to play through. */
function timeSeek(page: Page, fromEnd: number): Promise<number> {
  return page.getByLabel('Seek').evaluate(async (slider: HTMLInputElement, back) => {
    const start = performance.now();
    slider.valueAsNumber = Number(slider.max) - back;
    slider.dispatchEvent(new Event('input'));
    await new Promise<void>(queueMicrotask);
    return performance.now() - start;
  }, fromEnd);
}

async function timeReplay(page: Page): Promise<Timing[]> {
  for (const name of ['Menu', 'Saves', 'Watch this run', 'Pause']) await button(page, name).click();
  const ms = await medianOf(SAMPLES, (index) => timeSeek(page, index));
  await button(page, 'Close the replay').click();
  return [['Seek to the end of the replay', ms]];
}

async function timeReview(page: Page): Promise<Timing[]> {
  await page.evaluate(() => {
    const { session } = agimat;
    while (session.game.sight.phase === 'fight') session.submit({ kind: 'play', cards: 1, action: 'defend' });
  });
  const chartMs = await timeClick(button(page, 'Review'), '.level-chart canvas');
  const start = performance.now();
  await page.locator('.turning-points').or(page.getByText('No turn had')).waitFor();
  return [
    ['Review, until its chart', chartMs],
    ['Review, until every turn is judged', chartMs + performance.now() - start],
  ];
}

async function timeTasks(page: Page, career: Career): Promise<Timing[]> {
  await resume(page, career);
  return [
    ['Open the codex', await timePanel(page, 'Codex', '.entries')],
    ['Open the records', await timePanel(page, 'Records', 'dialog')],
    ['Load: Continue, until the hand is shown', await timeClick(button(page, 'Continue'), '.hand')],
    ["First hint, the worker's start included", await timeHint(page), HINT_MS],
    ['Hint', await medianOf(SAMPLES, () => timeHint(page)), HINT_MS],
    ['Odds of a redraw', await medianOf(SAMPLES, () => timeOdds(page))],
    ['Script for a command, its save included', await medianOf(SAMPLES, () => timeCommand(page))],
    ['Save: a command, until it is stored', await medianOf(SAMPLES, () => timeSave(page))],
    ...(await timeReplay(page)),
    ...(await timeReview(page)),
  ];
}

export function benchTasks(): Promise<Table> {
  return withSite(async ({ withTab }) => {
    const all = careers();
    const timings: Timing[][] = [];
    for (const career of all)
      timings.push(await withTab({ speed: 'instant', motion: 'reduced' }, ({ page }) => timeTasks(page, career)));
    const rows = timings[0].map(([task, , most], row) => {
      const times = timings.map((each) => each[row][1]);
      return [task, ...times.map((ms) => figure(ms, 'ms')), ...judge(Math.max(...times), 'ms', most)];
    });
    const columns = ['Task', ...all.map(({ name }) => name), 'Target', 'Holds'];
    return { title: 'Tasks', columns, rows, note: all.map(describeCareer).join(' ') };
  });
}
