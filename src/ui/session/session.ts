import { batch, type Signal, signal } from '@preact/signals';
import type { Command, Game, GameEvent, GameView, Recording } from '../../game/index.ts';
import { speed } from '../preferences.ts';
import { asTimeAllows, doVitalJobs } from '../spare-time.ts';
import type { Beat, Scoring } from './beat.ts';
import { beatsOf } from './beats.ts';
import { type HistoryEntry, historyOf, LONGEST_HISTORY } from './history.ts';

/** How long a beat that is due waits for its frame, on average. */
const HALF_A_FRAME_MS = 8;

/** Only a `run` is the player's own: it alone is saved and counts towards her profile. */
type SessionKind = 'run' | 'practice' | 'replay';

/** `command` is null when the game changed some other way, such as a tick stepped by hand. `view` keeps the dead. */
export type StepListener = (events: readonly GameEvent[], command: Command | null, view: GameView) => void;

/** The dead leave the stage when playback ends, and not before, so that nobody slides about in mid-blow. */
function withoutTheDead(view: GameView): GameView {
  return { ...view, fight: { ...view.fight, enemies: view.fight.enemies.filter((enemy) => enemy.hp > 0) } };
}

/** One game on screen. The game is always ahead: what is shown catches up with it, beat by beat. */
export class Session {
  readonly game: Game;
  readonly kind: SessionKind;
  /** The game as it is. Input is judged against this. */
  readonly view: Signal<GameView>;
  /** The game as far as playback has got. */
  readonly shown: Signal<GameView>;
  readonly scoring: Signal<Scoring | null> = signal(null);
  readonly history: Signal<readonly HistoryEntry[]> = signal([]);
  /** What the last command did, for a screen reader. */
  readonly news: Signal<readonly HistoryEntry[]> = signal([]);
  /** Null when the game did not begin as a new run. */
  recording: Recording | null = null;
  /** The command being carried out. It stays set if the rules throw, for the bug report. */
  underway: Command | null = null;
  /** For a turn that is being tried again: the run whose review led here. */
  openedFrom: Session | null = null;
  readonly #listeners = new Set<StepListener>();
  #beats: Beat[] = [];
  #timer: number | undefined;
  #isStartedByThisInput = false;

  constructor(game: Game, kind: SessionKind) {
    this.game = game;
    this.kind = kind;
    this.view = signal(withoutTheDead(game.view()));
    this.shown = signal(this.view.peek());
  }

  /** Returns a function that stops listening. */
  onStep(listener: StepListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Returns why not, if the command is illegal. The rules run now. With `mayLag`, `view` may follow a frame later. */
  submit(command: Command, { mayLag = false } = {}): string | null {
    doVitalJobs();
    const objection = this.game.whyIllegal(command);
    if (objection !== null) return objection;
    this.underway = command;
    const events = this.game.submit(command);
    this.#record(command);
    if (mayLag) asTimeAllows(() => this.#show(events, command), 'vital');
    else this.#show(events, command);
    return null;
  }

  /** Shows what has just happened to the game. */
  present(events: readonly GameEvent[], command: Command | null = null): void {
    this.#record(command);
    this.#show(events, command);
  }

  #record(command: Command | null): void {
    this.underway = null;
    if (command) this.recording?.commands.push(command);
    this.#isStartedByThisInput = true;
    setTimeout(() => {
      this.#isStartedByThisInput = false;
    });
  }

  #show(events: readonly GameEvent[], command: Command | null): void {
    const view = this.game.view();
    batch(() => {
      this.finishPlayback();
      const before = this.shown.peek();
      const after = withoutTheDead(view);
      this.view.value = after;
      this.news.value = historyOf(events);
      this.history.value = [...this.history.peek(), ...this.news.peek()].slice(-LONGEST_HISTORY);
      // A fight stays on screen until its last blow has landed. Anything else gives way at once.
      const isSameFight = before.phase === 'fight' && before.level === after.level;
      if (!isSameFight) this.shown.value = after;
      this.#beats = beatsOf({ shown: this.shown, scoring: this.scoring, after }, events);
      this.#resume();
    });
    for (const listener of this.#listeners) listener(events, command, view);
  }

  readonly #playBeats = (): void => batch(() => this.#playOn());
  readonly #resume = (): void => asTimeAllows(this.#playBeats, 'leading');

  #playOn(): void {
    clearTimeout(this.#timer);
    while (this.#beats.length > 0 && Number.isFinite(speed.peek()) && !document.hidden) {
      const beat = this.#beats.shift() as Beat;
      beat.run(false);
      if (beat.ms === 0) continue;
      this.#timer = window.setTimeout(this.#resume, beat.ms / speed.peek() - HALF_A_FRAME_MS);
      return;
    }
    this.finishPlayback();
  }

  finishPlayback(): void {
    clearTimeout(this.#timer);
    batch(() => {
      for (const beat of this.#beats.splice(0)) beat.run(true);
      this.scoring.value = null;
      this.shown.value = this.view.peek();
    });
  }

  /** Any input fast-forwards playback, except the very one that started it. */
  hurry(): void {
    if (!this.#isStartedByThisInput && this.kind !== 'replay') this.finishPlayback();
  }
}
