/** How soon the next frame is wanted: at the display's rate, at 30 fps, or not until `wake`. */
export type Pace = 'busy' | 'idle' | 'asleep';

/** A little under a thirtieth of a second, so that a display's jitter does not skip a further refresh. */
const IDLE_INTERVAL_MS = 30;
/** Between idle frames. Even a refresh that draws nothing wakes the thread. */
const NAP_MS = 18;

/** Calls `draw` no more often than it asks to be, and never while the tab is hidden. */
export class FrameLoop {
  readonly #draw: (sinceLastMs: number) => Pace;
  #pace: Pace = 'asleep';
  #lastFrameAt: number | null = null;
  #scheduled = false;
  #isHidden = false;

  /** `draw` is given 0 for the first frame after a pause. */
  constructor(draw: (sinceLastMs: number) => Pace) {
    this.#draw = draw;
  }

  setHidden(isHidden: boolean): void {
    if (isHidden) this.#lastFrameAt = null;
    this.#isHidden = isHidden;
    this.wake();
  }

  wake(): void {
    this.#pace = 'busy';
    this.#schedule();
  }

  readonly #schedule = (): void => {
    if (this.#scheduled) return;
    this.#scheduled = true;
    requestAnimationFrame(this.#tick);
  };

  readonly #tick = (timestamp: number): void => {
    this.#scheduled = false;
    if (this.#isHidden) return;
    // Whole milliseconds can be stored and passed on without being boxed.
    const now = Math.round(timestamp);
    const sinceLastMs = now - (this.#lastFrameAt ?? now);
    if (this.#pace === 'busy' || sinceLastMs >= IDLE_INTERVAL_MS) {
      const pace = this.#draw(sinceLastMs);
      // A listener may have woken the loop during the frame.
      if (!this.#scheduled) this.#pace = pace;
      this.#lastFrameAt = this.#pace === 'asleep' ? null : now;
    }
    if (this.#pace === 'idle' && this.#lastFrameAt === now) setTimeout(this.#schedule, NAP_MS);
    else if (this.#pace !== 'asleep') this.#schedule();
  };
}
