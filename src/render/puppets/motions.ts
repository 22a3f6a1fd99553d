export const MOST_PARTS = 16;

/** How one kind of part moves. Angles are in radians, and positive lifts whatever points forward. */
export interface Motion {
  /** Its idle swing, and the pace of that in radians a second. */
  sway: number;
  tempo: number;
  /** How strongly it answers the pose's `swing`, `gape` and `lean`. */
  swing?: number;
  gape?: number;
  lean?: number;
  /** How much it ripples and trails, if nothing hangs from it. */
  flex?: number;
  /** Radians a second. */
  spin?: number;
  flicker?: number;
  glows?: true;
  floats?: true;
  breathes?: true;
}

/** The roles that `data-motion` can name. */
export const MOTIONS = {
  body: { sway: 0.009, tempo: 0.95, lean: -1, breathes: true },
  hover: { sway: 0.03, tempo: 1.1, lean: -1.4, floats: true, breathes: true },
  head: { sway: 0.035, tempo: 1.3, lean: -0.5, gape: 0.12 },
  jaw: { sway: 0.035, tempo: 1.9, gape: -0.42 },
  weapon: { sway: 0.04, tempo: 1.5, swing: 0.72 },
  arm: { sway: 0.05, tempo: 1.7, swing: 0.17 },
  leg: { sway: 0.008, tempo: 1.2, lean: 0.7 },
  cloth: { sway: 0.022, tempo: 1.6, flex: 0.075 },
  tail: { sway: 0.06, tempo: 1.9, flex: 0.13, swing: -0.15 },
  wing: { sway: 0.17, tempo: 4.2, flex: 0.06, gape: 0.25 },
  flame: { sway: 0.03, tempo: 6, flex: 0.06, flicker: 0.06, glows: true },
  spin: { sway: 0, tempo: 1, spin: 0.45, glows: true },
  still: { sway: 0, tempo: 1 },
} satisfies Record<string, Motion>;
