import type { Signal } from '@preact/signals';
import type { GameView, HandEvent } from '../../game/index.ts';

/** One moment of playback: something to do, then a pause at normal speed. */
export interface Beat {
  ms: number;
  /** `isHurried` when the player has moved on: then only what carries information still shows. */
  run(isHurried: boolean): void;
}

/** A hand in the middle of the stage, with this many of its cards and breakdown lines counted so far. */
export interface Scoring {
  hand: HandEvent;
  counted: number;
}

export interface Screen {
  shown: Signal<GameView>;
  scoring: Signal<Scoring | null>;
  /** Where the command ends up. */
  after: GameView;
}

/** A beat that is skipped when the player hurries. */
export function act(ms: number, flourish: () => void): Beat {
  return { ms, run: (isHurried) => isHurried || flourish() };
}

export function always(ms: number, run: Beat['run']): Beat {
  return { ms, run };
}
