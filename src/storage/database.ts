import { signal } from '@preact/signals';
import { createStore, entries, promisifyRequest } from 'idb-keyval';

// Every value is JSON text, so that one which cannot be read can still be handed back exactly as it was found.

/** By key. A key given null is deleted. */
export type Changes = Record<string, string | null>;
export type Contents = ReadonlyMap<string, string>;

export const RUN_KEY = 'run';
export const PREVIOUS_RUN_KEY = 'run.previous';

const store = createStore('agimat', 'saves');

/** The tab that last started, continued or imported a run is the only one that writes it. */
export const isWriter = signal(false);
/** Counts what other tabs have written, so that this one can read again. */
export const writesElsewhere = signal(0);

let channel: BroadcastChannel | undefined;

function hear({ data }: MessageEvent): void {
  if (data === 'claimed') isWriter.value = false;
  else writesElsewhere.value++;
}

/** Opened on first use, because Firefox throws here when storage is blocked, and the page must still start. */
function otherTabs(): BroadcastChannel {
  channel ??= Object.assign(new BroadcastChannel('agimat'), { onmessage: hear });
  return channel;
}

export function becomeWriter(): void {
  isWriter.value = true;
  otherTabs().postMessage('claimed');
}

export async function readAll(): Promise<Contents> {
  // Whoever reads must hear when that goes out of date.
  otherTabs();
  const found = await entries<string, unknown>(store);
  return new Map(found.map(([key, value]) => [String(key), typeof value === 'string' ? value : JSON.stringify(value)]));
}

/** All of the changes are stored, or none. */
export async function write(changes: Changes): Promise<void> {
  await store('readwrite', (saves) => {
    try {
      for (const [key, text] of Object.entries(changes)) {
        if (text === null) saves.delete(key);
        else saves.put(text, key);
      }
    } catch (error) {
      saves.transaction.abort();
      throw error;
    }
    // Left to itself, a transaction waits to hear back from each request, and closing the tab meanwhile undoes it.
    saves.transaction.commit();
    return promisifyRequest(saves.transaction);
  });
  otherTabs().postMessage('wrote');
}
