import { batch, computed } from '@preact/signals';
import { Game, isWon, startRecording } from '../../game/index.ts';
import type { Unreadable } from '../../storage/kept.ts';
import { profile } from '../../storage/profile.ts';
import type { RunInProgress } from '../../storage/saved-run.ts';
import { settings } from '../../storage/settings.ts';
import { readStored, takeOver } from '../../storage/stored.ts';
import { advice, session, show } from '../navigation.ts';
import { autosave, NOT_SAVING } from '../saves/autosave.ts';
import { download } from '../saves/download.ts';
import { keepProfile, recordAbandoned } from '../saves/keep-profile.ts';
import { liveRun, ownRun } from '../saves/own-run.ts';
import { ask } from '../saves/question.tsx';
import { choiceOf, optionsFor } from '../title/choice.ts';
import type { HistoryEntry } from './history.ts';
import { Session } from './session.ts';

/** Storage that could not be read must not be written, since nobody knows what that would replace. */
function play({ game, history, recording }: RunInProgress, isStorageOpen: boolean): Session {
  const run = new Session(game, 'run');
  run.history.value = history as HistoryEntry[];
  run.recording = recording;
  keepProfile(run);
  if (isStorageOpen) autosave(run);
  else advice.value = NOT_SAVING;
  batch(() => {
    ownRun.value = run;
    show(run);
  });
  return run;
}

function mentionUnreadable(found: Unreadable | undefined): void {
  if (found) advice.value = `Your saved ${found.kind} could not be read. It is kept under Saves, to download.`;
}

async function mayAbandonRun(): Promise<boolean> {
  const run = liveRun.peek() ?? (await readStored().catch(() => null))?.run;
  if (!run) return true;
  const view = run.game.view();
  const where = `level ${view.level}, in ${view.floor.name}`;
  if (isWon(view)) {
    const lines = [`Your win is recorded, and you could still go deeper from ${where}.`];
    return ask({ title: 'Leave the stairs?', lines, yes: 'Start afresh', no: 'Keep it' });
  }
  return ask({
    title: 'Abandon your run?',
    lines: [`You have a run at ${where}. Starting another ends it for good.`],
    yes: 'Abandon it',
    no: 'Keep it',
  });
}

async function openNewRun(): Promise<void> {
  if (!(await mayAbandonRun())) return;
  const stored = await takeOver().catch(() => null);
  const abandoned = liveRun.peek() ?? stored?.run;
  if (abandoned) recordAbandoned(abandoned.game);
  const options = optionsFor(choiceOf(settings.value, profile.value));
  const game = new Game();
  const events = game.start(options);
  mentionUnreadable(stored?.unreadable[0]);
  play({ game, history: [], recording: startRecording(options) }, stored !== null).present(events);
}

async function offerUnreadable({ kind, text, reason }: Unreadable, hasEarlierSave: boolean): Promise<void> {
  const outcome = hasEarlierSave ? 'The run goes on from the save before it. ' : '';
  const lines = [`${outcome}The save is kept under Saves, and nothing will overwrite it.`, `The reason: ${reason}.`];
  if (await ask({ title: 'The save cannot be read', lines, yes: 'Download it', no: 'Not now' })) download(kind, text);
}

async function openSavedRun(): Promise<void> {
  if (liveRun.peek()) return show(liveRun.peek());
  ownRun.value = null;
  const stored = await takeOver().catch(() => null);
  if (!stored) advice.value = 'The save could not be opened: the browser’s storage is full or blocked.';
  if (stored?.run) play(stored.run, true).present([]);
  else show(null);
  mentionUnreadable(stored?.unreadable.find(({ kind }) => kind !== 'run'));
  const lost = stored?.unreadable.find(({ kind }) => kind === 'run');
  if (lost) await offerUnreadable(lost, stored?.run !== null);
}

let opening: Promise<void> | null = null;

/** Storage answers late, and a second press meanwhile would abandon the run that the first one started. */
function openOnce(open: () => Promise<void>): Promise<void> {
  opening ??= open().finally(() => {
    opening = null;
  });
  return opening;
}

/** Goes straight into the first fight, with the last hero and mode. */
export function startRun(): Promise<void> {
  return openOnce(openNewRun);
}

export function continueRun(): Promise<void> {
  return openOnce(openSavedRun);
}

async function yieldToOtherTab(): Promise<void> {
  const lines = ['The game is now being played in another tab, and the newer progress is saved from there.'];
  if (await ask({ title: 'Open in another tab', lines, yes: 'Play here instead', no: 'Title' })) await continueRun();
  else show(null);
}

const isShowingStaleRun = computed(
  () => session.value?.kind === 'run' && !session.value.view.value.isOver && session.value !== liveRun.value,
);

isShowingStaleRun.subscribe((isStale) => isStale && yieldToOtherTab());
