import type { Quality, StageOptions } from './contract.ts';

export interface Tier {
  /** The most pixels to draw, whatever the canvas's size. */
  pixelBudget: number;
  /** Texels per world unit in the sharpest scenery. */
  sceneryResolution: number;
  /** The share of particles that are drawn. */
  particles: number;
  /** Whether to draw fog, shafts, grain, the foreground, shadows, halos and blur. */
  atmosphere: boolean;
}

export const TIERS: Record<Quality, Tier> = {
  low: { pixelBudget: 240_000, sceneryResolution: 0.36, particles: 0.3, atmosphere: false },
  medium: { pixelBudget: 1_240_000, sceneryResolution: 0.65, particles: 0.65, atmosphere: true },
  high: { pixelBudget: 4_200_000, sceneryResolution: 1, particles: 1, atmosphere: true },
};

const SHARPEST_PIXEL_RATIO = 2;

export function pixelRatioFor(tier: Tier, cssPixels: number, devicePixelRatio: number): number {
  return Math.min(devicePixelRatio, SHARPEST_PIXEL_RATIO, Math.sqrt(tier.pixelBudget / cssPixels));
}

/** Well over the 33 ms of idling, or of a browser that is saving its battery. */
const SLOW_FRAME_MS = 48;
/** No one hitch counts for more than this. */
const LONGEST_FRAME_MS = 250;
const PATIENCE_MS = 1200;

/** Picks the tier. On `auto` it starts high and only ever steps down, so that it cannot oscillate. */
export class QualityGovernor {
  choice: StageOptions['quality'] = 'auto';
  #measured: Quality = 'high';
  #slowMs = 0;

  get tier(): Tier {
    return TIERS[this.choice === 'auto' ? this.#measured : this.choice];
  }

  /** Takes the time between two consecutive frames. Quick frames pay off slow ones. */
  record(frameMs: number): void {
    if (this.choice !== 'auto') return;
    const debt = frameMs > SLOW_FRAME_MS ? Math.min(frameMs, LONGEST_FRAME_MS) : -frameMs;
    this.#slowMs = Math.max(0, this.#slowMs + debt);
    if (this.#slowMs < PATIENCE_MS) return;
    this.#slowMs = 0;
    this.#measured = this.#measured === 'high' ? 'medium' : 'low';
  }
}
