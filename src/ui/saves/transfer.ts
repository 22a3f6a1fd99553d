import { batch } from '@preact/signals';
import { BUG_REPORT_HEADER, checkReplay, formatOf, plural, REPLAY_HEADER } from '../../game/index.ts';
import { type Backup, backupFile, readBackup, restoreBackup } from '../../storage/backup.ts';
import { jsonInFile } from '../../storage/packing.ts';
import { profile } from '../../storage/profile.ts';
import { settings } from '../../storage/settings.ts';
import { readStored } from '../../storage/stored.ts';
import { advice, show } from '../navigation.ts';
import { watchReplay } from '../replay/watching.ts';
import { progressOf } from './autosave.ts';
import { download } from './download.ts';
import { hasSavedRun, liveRun, ownRun } from './own-run.ts';
import { ask, explainRefusal } from './question.tsx';

/** What is in memory comes first, since this is also the way out when storage has failed. */
export async function exportEverything(): Promise<void> {
  const stored = await readStored().catch(() => null);
  const live = liveRun.peek();
  const backup = {
    run: live?.game.awaitsInput ? progressOf(live) : (stored?.run ?? null),
    profile: profile.peek(),
    settings: settings.peek(),
    kept: stored?.kept ?? [],
  };
  download('backup', JSON.stringify(backupFile(backup)));
}

function describeBackup({ run, profile, settings }: Backup): string {
  const parts = [
    run && `a run at level ${run.game.sight.level}`,
    profile && `a profile of ${plural(profile.totals.runs, 'run')}`,
    settings && 'settings',
  ].filter((part) => part !== null);
  return `The file holds ${new Intl.ListFormat('en').format(parts) || 'nothing that this release can use'}.`;
}

async function importBackup(backup: Backup): Promise<void> {
  const lines = [describeBackup(backup), 'What it holds replaces what is stored here. Export first to keep both.'];
  if (!(await ask({ title: 'Import this file?', lines, yes: 'Import it', no: 'Cancel' }))) return;
  try {
    await restoreBackup(backup);
  } catch {
    const reason = 'The browser’s storage is full or blocked. Nothing has been changed.';
    await ask({ title: 'The file cannot be imported', lines: [reason], no: 'OK' });
    return;
  }
  batch(() => {
    if (backup.run) {
      ownRun.value = null;
      hasSavedRun.value = !backup.run.game.isOver;
    }
    show(null);
    advice.value = 'The file has been imported.';
  });
}

/** The file's own header says what to do with it, whichever button it came by. */
function openFile(file: File): Promise<void> {
  return explainRefusal('This file cannot be opened', async () => {
    const input = await jsonInFile(file);
    const isReplay = [REPLAY_HEADER, BUG_REPORT_HEADER].some(({ format }) => format === formatOf(input));
    if (isReplay) watchReplay(checkReplay(input).replay);
    else await importBackup(readBackup(input));
  });
}

export function chooseFile(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && openFile(input.files[0]));
  input.click();
}
