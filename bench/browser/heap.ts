import { type Command, FINAL_LEVEL } from '../../src/game/index.ts';
import { rowOf, TARGET_COLUMNS, type Table } from '../report.ts';
import { runTo } from '../runs.ts';
import { openFirstFight, type Tab, withSite } from './site.ts';
import { type Devtools, stageDevtools } from './stage-devtools.ts';

const QUARTERS = 4;
const READINGS = 3;
const MOST_MB = 15;
/** Compiled code and the run's own record go on growing a little. A leak for each fight would pass this. */
const FLAT_MB = 1;

type Player = (tab: Tab, commands: Command[]) => Promise<void>;

/** A thread goes on working between its collection and its reading, which can only add garbage. So the least counts. */
async function liveBytes(devtools: Devtools): Promise<number> {
  const readings: number[] = [];
  while (readings.length < READINGS) {
    await devtools.send('HeapProfiler.collectGarbage');
    readings.push((await devtools.send('Runtime.getHeapUsage')).usedSize);
  }
  return Math.min(...readings);
}

async function heapMb(threads: readonly Devtools[]): Promise<number> {
  let bytes = 0;
  for (const devtools of threads) bytes += await liveBytes(devtools);
  return bytes / 1e6;
}

/** Picks her cards one by one, and watches each move to its end. */
const watch: Player = ({ page }, commands) =>
  page.evaluate(async (all) => {
    const { session } = agimat;
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    for (const command of all) {
      const cards = 'cards' in command ? command.cards : 0;
      for (const { name } of session.view.value.fight.hand.filter((_, position) => cards & (1 << position))) {
        document.querySelector<HTMLElement>(`.hand [aria-label="${name}"][aria-pressed=false]`)?.click();
        await frame().then(frame);
      }
      const objection = session.submit(command);
      if (objection !== null) throw new Error(objection);
      do await frame();
      while (session.shown.value !== session.view.value);
    }
  }, commands);

/** Over in seconds, so that V8 is still compiling when it ends. */
const rush: Player = ({ page }, commands) =>
  page.evaluate(async (all) => {
    for (const command of all) {
      const objection = agimat.session.submit(command);
      if (objection !== null) throw new Error(objection);
      await new Promise<void>((resolve) => {
        const stop = agimat.stage.onFrame(() => resolve(stop()));
      });
    }
  }, commands);

/** In the first fight, and after each quarter of the run. */
async function heapsOver(tab: Tab, commands: Command[], play: Player): Promise<number[]> {
  const quarter = Math.ceil(commands.length / QUARTERS);
  await openFirstFight(tab.page);
  const threads = [tab.devtools, await stageDevtools(tab)];
  const heaps = [await heapMb(threads)];
  for (let first = 0; first < commands.length; first += quarter) {
    await play(tab, commands.slice(first, first + quarter));
    heaps.push(await heapMb(threads));
  }
  return heaps;
}

const lateGrowth = (heaps: readonly number[]): number => heaps[QUARTERS] - heaps[QUARTERS / 2];

export function benchHeap(): Promise<Table> {
  const { commands } = runTo(FINAL_LEVEL).recording;
  return withSite(async ({ withTab }) => {
    const watched = await withTab({ speed: '4' }, (tab) => heapsOver(tab, commands, watch));
    const rushed = await withTab({ speed: 'instant' }, (tab) => heapsOver(tab, commands, rush));
    return {
      title: 'Heap',
      columns: TARGET_COLUMNS,
      rows: [
        rowOf('JS heap in the first fight', watched[0], 'MB', MOST_MB),
        rowOf(
          `JS heap at most, over a run of ${commands.length} commands`,
          Math.max(...watched, ...rushed),
          'MB',
          MOST_MB,
        ),
        rowOf('Growth over the second half of that run', lateGrowth(watched), 'MB', FLAT_MB),
        rowOf('The same, rushed at a command to a frame', lateGrowth(rushed), 'MB', FLAT_MB),
      ],
      note: "The page's heap and the stage's together, after a collection, with the debug tools' code loaded. The hint's worker has its own.",
    };
  });
}
