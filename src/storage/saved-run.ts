import * as v from 'valibot';
import { type Game, type Header, loadRun, RECORDING_FORMAT, type Recording, readFile, saveRun } from '../game/index.ts';
import { type Changes, type Contents, PREVIOUS_RUN_KEY, RUN_KEY } from './database.ts';
import { readOrKeep, type Unreadable } from './kept.ts';

export const RUN_HEADER: Header = { format: 'agimat-run', version: 1 };

/** A run, and what the interface remembers beside it. */
export interface RunInProgress {
  game: Game;
  history: readonly { kind: string; text: string }[];
  recording: Recording | null;
}

const RUN_FIELDS = {
  state: v.unknown(),
  history: v.array(v.object({ kind: v.string(), text: v.string() })),
  // A later release may not know these commands. The run goes on all the same, though it then has no replay.
  recording: v.fallback(v.nullable(RECORDING_FORMAT), null),
};

export function runFile({ game, history, recording }: RunInProgress): object {
  return { ...RUN_HEADER, state: saveRun(game), history, recording };
}

export function readRunFile(input: unknown): RunInProgress {
  const { state, history, recording } = readFile(RUN_HEADER, RUN_FIELDS, input);
  return { game: loadRun(state), history, recording };
}

/** The latest save, or the one before it if the latest cannot be read. */
export function savedRunIn(contents: Contents, unreadable: Unreadable[]): RunInProgress | null {
  const read = (key: string): RunInProgress | null => {
    const text = contents.get(key);
    return text === undefined ? null : readOrKeep({ kind: 'run', text, keys: [key] }, readRunFile, unreadable);
  };
  return read(RUN_KEY) ?? read(PREVIOUS_RUN_KEY);
}

/** A finished run leaves nothing to continue. */
export function storingRun(run: RunInProgress | null, previous: string | null): Changes {
  if (!run || run.game.isOver) return { [RUN_KEY]: null, [PREVIOUS_RUN_KEY]: null };
  const text = JSON.stringify(runFile(run));
  return { [RUN_KEY]: text, [PREVIOUS_RUN_KEY]: previous ?? text };
}
