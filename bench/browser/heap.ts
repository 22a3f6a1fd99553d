import { type Command, FINAL_LEVEL } from '../../src/game/index.ts';
import { rowOf, TARGET_COLUMNS, type Table } from '../report.ts';
import { runTo } from '../runs.ts';
import { openFirstFight, type Tab, withSite } from './site.ts';
import { type Devtools, stageDevtools } from './stage-devtools.ts';

const QUARTERS = 4;
/** Compiled code and the run's own record go on growing a little. A leak for each fight would pass this. */
const FLAT_MB = 1;

async function heapMb(threads: readonly Devtools[]): Promise<number> {
  let bytes = 0;
  for (const devtools of threads) {
    await devtools.send('HeapProfiler.collectGarbage');
    bytes += (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  return bytes / 1e6;
}

function playOut({ page }: Tab, commands: Command[]): Promise<void> {
  return page.evaluate(async (all) => {
    for (const command of all) {
      const objection = agimat.session.submit(command);
      if (objection !== null) throw new Error(objection);
      await new Promise<void>((resolve) => {
        const stop = agimat.stage.onFrame(() => resolve(stop()));
      });
    }
  }, commands);
}

async function heapRows(tab: Tab): Promise<string[][]> {
  const { commands } = runTo(FINAL_LEVEL).recording;
  const quarter = Math.ceil(commands.length / QUARTERS);
  await openFirstFight(tab.page);
  const threads = [tab.devtools, await stageDevtools(tab)];
  const heaps = [await heapMb(threads)];
  for (let first = 0; first < commands.length; first += quarter) {
    await playOut(tab, commands.slice(first, first + quarter));
    heaps.push(await heapMb(threads));
  }
  return [
    rowOf('JS heap in the first fight', heaps[0], 'MB', 15),
    rowOf(`JS heap at most, over a run of ${commands.length} commands`, Math.max(...heaps), 'MB', 15),
    rowOf('Growth over the second half of that run', heaps[QUARTERS] - heaps[QUARTERS / 2], 'MB', FLAT_MB),
  ];
}

export function benchHeap(): Promise<Table> {
  return withSite(async ({ withTab }) => ({
    title: 'Heap',
    columns: TARGET_COLUMNS,
    rows: await withTab({ speed: 'instant' }, heapRows),
    note: "The page's heap and the stage's together, after a collection, with the debug tools' code loaded. The hint's worker has its own.",
  }));
}
