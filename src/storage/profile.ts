import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type Header, newProfile, type Profile, type Progress, readFile, readProfile } from '../game/index.ts';
import { type Changes, type Contents, readAll, write, writesElsewhere } from './database.ts';
import { readOrKeep, type Unreadable } from './kept.ts';

// The history is long and changes once a run, so it is stored apart from the rest.
const SUMMARY_KEY = 'profile';
const HISTORY_KEY = 'profile.history';

export const PROFILE_HEADER: Header = { format: 'agimat-profile', version: 1 };

export const profile = signal<Profile>(newProfile());

/** What the last command earned. It is set only when that is something. */
export const earned = signal<Omit<Progress, 'profile'> | null>(null);

/** What the database held when this tab last looked, and the profile that it meant. */
let known: { texts: Record<string, string | null | undefined>; profile: Profile | null } = { texts: {}, profile: null };

export function readProfileFile(input: unknown): Profile {
  const { summary, history } = readFile(PROFILE_HEADER, { summary: v.looseObject({}), history: v.unknown() }, input);
  return readProfile({ ...summary, history });
}

export function profileIn(contents: Contents, unreadable: Unreadable[]): Profile | null {
  const keys = [SUMMARY_KEY, HISTORY_KEY];
  const [summary, history] = keys.map((key) => contents.get(key));
  if (summary === undefined && history === undefined) return null;
  // Joined as text, so that both halves are kept even when one is not JSON.
  const header = JSON.stringify(PROFILE_HEADER).slice(0, -1);
  const text = `${header},"summary":${summary ?? null},"history":${history ?? '[]'}}`;
  return readOrKeep({ kind: 'profile', text, keys }, readProfileFile, unreadable);
}

/** Takes up what another tab has stored. If that is nothing, progress that this one could not store is kept. */
export function refreshProfile(contents: Contents, unreadable: Unreadable[] = []): void {
  const texts = { [SUMMARY_KEY]: contents.get(SUMMARY_KEY), [HISTORY_KEY]: contents.get(HISTORY_KEY) };
  const isUnchanged = Object.entries(texts).every(([key, text]) => known.texts[key] === text);
  // Checking a long history is slow, so one already found sound is not read again.
  if (isUnchanged && known.profile) return;
  known = { texts, profile: profileIn(contents, unreadable) };
  if (!isUnchanged) profile.value = known.profile ?? newProfile();
}

function storingProfile(next: Profile): Changes {
  if (next === known.profile) return {};
  const { history, ...summary } = next;
  const isSameHistory = history === known.profile?.history;
  return { [SUMMARY_KEY]: JSON.stringify(summary), ...(!isSameHistory && { [HISTORY_KEY]: JSON.stringify(history) }) };
}

/** In one transaction, so that a run is never deleted without being recorded, or recorded twice. */
export async function writeWithProfile(changes: Changes, next: Profile): Promise<void> {
  const texts = storingProfile(next);
  await write({ ...changes, ...texts });
  known = { texts: { ...known.texts, ...texts }, profile: next };
}

// Denied storage is explained when a run starts.
writesElsewhere.subscribe(() => readAll().then(refreshProfile, () => undefined));
