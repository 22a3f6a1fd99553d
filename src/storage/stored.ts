import { becomeWriter, readAll, write } from './database.ts';
import { type Kept, keeping, keptIn, keptKey, type Unreadable } from './kept.ts';
import { refreshProfile } from './profile.ts';
import { type RunInProgress, savedRunIn } from './saved-run.ts';
import { replaceSettings, settings, unreadableSettings } from './settings.ts';

/** Everything that is stored, read and checked. */
interface Stored {
  run: RunInProgress | null;
  /** Still where it was found. */
  unreadable: Unreadable[];
  /** That, and whatever was set aside earlier. */
  kept: Kept[];
}

/** This brings `profile` up to date as well. */
export async function readStored(): Promise<Stored> {
  const contents = await readAll();
  const unreadable: Unreadable[] = [];
  const run = savedRunIn(contents, unreadable);
  refreshProfile(contents, unreadable);
  const text = unreadableSettings();
  const setAside = keeping(text === null ? unreadable : [...unreadable, { kind: 'settings', text }]);
  return { run, unreadable, kept: keptIn(new Map([...contents, ...Object.entries(setAside)])) };
}

/** Makes this tab the writer. Whatever cannot be read is first copied to where nothing will replace it. */
export async function takeOver(): Promise<Stored> {
  becomeWriter();
  const stored = await readStored();
  if (stored.unreadable.length > 0 || unreadableSettings() !== null) await write(keeping(stored.kept));
  return stored;
}

/** Deletes every copy, the original included. */
export async function discardKept(item: Kept): Promise<void> {
  const originals = (await readStored()).unreadable.filter(({ text }) => text === item.text);
  const keys = [keptKey(item), ...originals.flatMap((original) => original.keys)];
  await write(Object.fromEntries(keys.map((key) => [key, null])));
  if (unreadableSettings() === item.text) replaceSettings(settings.peek());
}
