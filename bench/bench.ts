import { cpus } from 'node:os';
import { benchFrames } from './browser/frames.ts';
import { benchHeap } from './browser/heap.ts';
import { benchLoading } from './browser/loading.ts';
import { benchTasks } from './browser/tasks.ts';
import { benchCommands } from './commands.ts';
import { benchEngine } from './engine.ts';
import { markdownOf, type Table } from './report.ts';

const PARTS: Record<string, () => Table | Promise<Table>> = {
  engine: benchEngine,
  loading: benchLoading,
  frames: benchFrames,
  heap: benchHeap,
  tasks: benchTasks,
  commands: benchCommands,
};

const named = process.argv.slice(2);
const unknown = named.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no benchmark "${unknown}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

async function printParts(names: readonly string[]): Promise<void> {
  console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}.\n`);
  for (const name of names) console.log(markdownOf(await PARTS[name]()));
}

printParts(named.length > 0 ? named : Object.keys(PARTS));
