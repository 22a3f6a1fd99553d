import './saves.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Kept, keptKey } from '../../storage/kept.ts';
import { discardKept, readStored } from '../../storage/stored.ts';
import { session } from '../navigation.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { ShareReplay } from '../replay/share-replay.tsx';
import { download } from './download.ts';
import { ownRun } from './own-run.ts';
import { ask } from './question.tsx';
import { chooseFile, exportEverything } from './transfer.ts';

function KeptSaves(): JSX.Element | null {
  const kept = useSignal<readonly Kept[]>([]);
  const refresh = async (): Promise<void> => {
    kept.value = (await readStored().catch(() => null))?.kept ?? [];
  };
  const discard = async (item: Kept): Promise<void> => {
    const lines = ['A later release may be able to read it. Once deleted, it is gone for good.'];
    if (await ask({ title: 'Delete this save?', lines, yes: 'Delete it', no: 'Keep it' })) await discardKept(item);
    await refresh();
  };
  useEffect(() => void refresh(), []);
  if (kept.value.length === 0) return null;
  return (
    <section>
      <h3>Kept for you</h3>
      <p class="muted">These were damaged, or came from a newer release. Nothing will overwrite them.</p>
      <ul class="kept">
        {kept.value.map((item) => (
          <li key={keptKey(item)}>
            <b>Unreadable {item.kind}</b>
            <Button
              class="small"
              aria-label={`Download the ${item.kind}`}
              onPress={() => download(item.kind, item.text)}
            >
              Download
            </Button>
            <Button class="small" aria-label={`Delete the ${item.kind}`} onPress={() => discard(item)}>
              Delete
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function SavesPanel(): JSX.Element {
  const shared = session.value ?? ownRun.value;
  return (
    <div class="saves">
      <section>
        <h3>Your progress</h3>
        <p class="muted">
          The game saves itself in this browser after every move. An export carries your run, profile and settings to
          another, or keeps them safe.
        </p>
        <div class="menu" data-start>
          <Button onPress={exportEverything}>
            <Icon name="gi:locked-chest" />
            Export everything
          </Button>
          <Button onPress={chooseFile}>
            <Icon name="gi:open-chest" />
            Import a file
          </Button>
        </div>
      </section>
      <section>
        <h3>Replays</h3>
        <p class="muted">A replay shows a run move by move. Watching one leaves your own run and profile alone.</p>
        {shared && <ShareReplay session={shared} />}
        <div class="menu">
          <Button onPress={chooseFile}>
            <Icon name="gi:theater-curtains" />
            Open a replay file
          </Button>
        </div>
      </section>
      <KeptSaves />
    </div>
  );
}
