import * as v from 'valibot';
import { formatOf, type Header, InvalidInput, type Profile, readAs, readFile, readProfile } from '../game/index.ts';
import { type Kept, keeping } from './kept.ts';
import { profile as currentProfile, PROFILE_HEADER, readProfileFile, writeWithProfile } from './profile.ts';
import { RUN_HEADER, type RunInProgress, readRunFile, runFile, storingRun } from './saved-run.ts';
import { replaceSettings, SETTINGS_FORMAT, type Settings } from './settings.ts';
import { takeOver } from './stored.ts';

const BACKUP_HEADER: Header = { format: 'agimat-backup', version: 1 };

/** A part that is null is left as it is by an import. */
export interface Backup {
  run: RunInProgress | null;
  profile: Profile | null;
  settings: Settings | null;
  kept: readonly Kept[];
}

const NOTHING: Backup = { run: null, profile: null, settings: null, kept: [] };

const BACKUP_FIELDS = {
  run: v.unknown(),
  profile: v.unknown(),
  settings: v.unknown(),
  kept: v.array(v.object({ kind: v.pipe(v.string(), v.regex(/^[a-z]+$/, 'must be one word')), text: v.string() })),
};

export function backupFile({ run, profile, settings, kept }: Backup): object {
  return {
    ...BACKUP_HEADER,
    settings,
    profile,
    run: run && runFile(run),
    kept: kept.map(({ kind, text }) => ({ kind, text })),
  };
}

function readPart<Part>(name: string, input: unknown, read: (input: unknown) => Part): Part | null {
  try {
    return input === null ? null : read(input);
  } catch (error) {
    throw error instanceof InvalidInput ? new InvalidInput(name, error.message) : error;
  }
}

/** Reads an export, or a run or profile that was downloaded because an earlier release could not read it. */
export function readBackup(input: unknown): Backup {
  if (formatOf(input) === RUN_HEADER.format) return { ...NOTHING, run: readRunFile(input) };
  if (formatOf(input) === PROFILE_HEADER.format) return { ...NOTHING, profile: readProfileFile(input) };
  const { run, profile, settings, kept } = readFile(BACKUP_HEADER, BACKUP_FIELDS, input);
  return {
    run: readPart('run', run, readRunFile),
    profile: readPart('profile', profile, readProfile),
    settings: readPart('settings', settings, (part) => readAs(SETTINGS_FORMAT, part)),
    kept,
  };
}

/** If the database refuses the one transaction, nothing has changed. */
export async function restoreBackup({ run, profile, settings, kept }: Backup): Promise<void> {
  await takeOver();
  const next = profile ?? currentProfile.peek();
  await writeWithProfile({ ...(run && storingRun(run, null)), ...keeping(kept) }, next);
  currentProfile.value = next;
  if (settings) replaceSettings(settings);
}
