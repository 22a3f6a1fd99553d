import { type Command, gameBefore, type Recording } from '../../game/index.ts';
import { regretOf } from '../../lab/review.ts';
import { type HistoryEntry, historyOf } from '../session/history.ts';

const TURNS_SHOWN = 3;

export interface TurningPoint {
  /** Of the command, in the recording. */
  index: number;
  level: number;
  turn: number;
  /** What the player did, in words. */
  played: string;
  better: Command;
  reason: string;
  cost: number;
}

/** The turns where another play would have helped most, judged only on what could be known then. */
export function turningPointsOf(recording: Recording): TurningPoint[] {
  const game = gameBefore(recording, 0);
  const points: TurningPoint[] = [];
  let turn = 1;
  recording.commands.forEach((command, index) => {
    const { level } = game.sight;
    const regret = regretOf(game, command);
    const events = game.submit(command);
    const isOwnMove = ({ kind }: HistoryEntry): boolean => kind === 'hero';
    if (regret)
      points.push({
        ...regret,
        index,
        level,
        turn,
        played: command.kind === 'take' ? 'A bargain.' : (historyOf(events).find(isOwnMove)?.text ?? ''),
      });
    turn = events.findLast((event) => event.type === 'turn')?.turn ?? turn;
  });
  const isWorstOfItsTurn = (point: TurningPoint, rank: number, all: TurningPoint[]): boolean =>
    all.findIndex((other) => other.level === point.level && other.turn === point.turn) === rank;
  return points
    .sort((one, other) => other.cost - one.cost)
    .filter(isWorstOfItsTurn)
    .slice(0, TURNS_SHOWN);
}
