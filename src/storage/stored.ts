import { becomeWriter, readAll, write } from './database.ts';
import { type Kept, keeping, keptIn, type Unreadable } from './kept.ts';
import { type RunInProgress, savedRunIn } from './saved-run.ts';

/** Everything in the database, read and checked. */
export interface Stored {
  run: RunInProgress | null;
  /** Still where it was found. */
  unreadable: Unreadable[];
  /** Set aside earlier. */
  kept: Kept[];
}

export async function readStored(): Promise<Stored> {
  const contents = await readAll();
  const unreadable: Unreadable[] = [];
  return { run: savedRunIn(contents, unreadable), unreadable, kept: keptIn(contents) };
}

/** Makes this tab the writer. Whatever cannot be read is first copied to where nothing will replace it. */
export async function takeOver(): Promise<Stored> {
  becomeWriter();
  const stored = await readStored();
  if (stored.unreadable.length > 0) await write(keeping(stored.unreadable));
  return stored;
}
