import { version } from '../../../package.json';
import { BUG_REPORT_HEADER, gameBefore, type Replay, saveRun, sealReplay } from '../../game/index.ts';
import { ReplaySession } from '../replay/replay-session.ts';
import type { Session } from '../session/session.ts';

/** The game on screen may be half way through a command, so the replay is sealed from a fresh playing of it. */
function replayUpToError(session: Session | null): Replay | null {
  if (session instanceof ReplaySession) return session.replay;
  const recording = session?.recording;
  try {
    return recording ? sealReplay(recording, gameBefore(recording, recording.commands.length)) : null;
  } catch {
    // The run spans a change of rules. The state in the report still shows where it stood.
    return null;
  }
}

export function bugReport({ message, stack }: Error, session: Session | null): string {
  return JSON.stringify({
    ...BUG_REPORT_HEADER,
    release: version,
    browser: navigator.userAgent,
    error: { message, stack },
    failedCommand: session?.underway ?? null,
    replay: replayUpToError(session),
    state: session && saveRun(session.game),
  });
}
