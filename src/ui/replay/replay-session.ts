import { batch, computed, effect, signal, untracked } from '@preact/signals';
import { type Command, type GameEvent, gameBefore, type Replay } from '../../game/index.ts';
import { planOf } from '../fight/plan.ts';
import { haste } from '../preferences.ts';
import { historyOf } from '../session/history.ts';
import { Session } from '../session/session.ts';

/** How long a move is left on show before it is made. */
const PAUSE_MS = 900;
/** Enough to fill the History panel. */
const COMMANDS_RETOLD = 60;

/** A replay being watched. It has a game of its own, which only the recorded commands can change. */
export class ReplaySession extends Session {
  readonly replay: Replay;
  /** What was on screen before, to go back to. */
  readonly cameFrom: Session | null;
  /** How many commands have been played. */
  readonly position = signal(0);
  readonly isPlaying = signal(true);
  readonly isAtEnd = computed(() => this.position.value === this.replay.commands.length);

  constructor(replay: Replay, cameFrom: Session | null) {
    super(gameBefore(replay, 0), 'replay');
    this.replay = replay;
    this.cameFrom = cameFrom;
  }

  override submit(_: Command): string {
    return 'a replay cannot be changed';
  }

  step(): void {
    if (this.isAtEnd.peek()) return;
    const command = this.replay.commands[this.position.peek()];
    batch(() => {
      this.position.value++;
      this.present(this.game.submit(command), command);
    });
  }

  seek(position: number): void {
    const first = Math.max(0, position - COMMANDS_RETOLD);
    gameBefore(this.replay, first, this.game);
    const events: GameEvent[] = this.replay.commands.slice(first, position).flatMap((each) => this.game.submit(each));
    batch(() => {
      this.position.value = position;
      this.history.value = historyOf(events);
      this.present([]);
    });
  }

  /** Lights the cards that are about to be played, as the player had them. */
  #showNextMove(): void {
    const next = this.replay.commands.at(this.position.peek());
    if (next && 'cards' in next) planOf(this).suggest(next, null);
  }

  /** Keeps the replay moving until the function that it returns is called. */
  run(): () => void {
    return effect(() => {
      const hasCaughtUp = this.shown.value === this.view.value;
      if (!hasCaughtUp || this.isAtEnd.value) return undefined;
      untracked(() => this.#showNextMove());
      if (!this.isPlaying.value) return undefined;
      const timer = setTimeout(() => this.step(), PAUSE_MS / haste.value);
      return () => clearTimeout(timer);
    });
  }
}
