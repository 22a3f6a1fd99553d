export const MOST_PARTS = 16;

/** How one kind of part moves. Angles are in radians, and positive lifts whatever points forward. */
export interface Motion {
  /** Its idle swing, and the pace of that in radians a second. */
  sway: number;
  tempo: number;
  /** How strongly it answers the pose's `swing`, `gape` and `lean`. */
  swing: number;
  gape: number;
  lean: number;
  /** How much it ripples and trails, if nothing hangs from it. */
  flex: number;
  /** Radians a second. */
  spin: number;
  flicker: number;
  glows: boolean;
  floats: boolean;
  breathes: boolean;
}

/** Every motion has every field, in one order. Reading numbers from objects of many shapes would box them. */
function motion(traits: Partial<Motion>): Motion {
  const { sway = 0, tempo = 1, swing = 0, gape = 0, lean = 0, flex = 0, spin = 0, flicker = 0 } = traits;
  const { glows = false, floats = false, breathes = false } = traits;
  return { sway, tempo, swing, gape, lean, flex, spin, flicker, glows, floats, breathes };
}

/** The roles that `data-motion` can name. */
export const MOTIONS = {
  body: motion({ sway: 0.009, tempo: 0.95, lean: -1, breathes: true }),
  hover: motion({ sway: 0.03, tempo: 1.1, lean: -1.4, floats: true, breathes: true }),
  head: motion({ sway: 0.035, tempo: 1.3, lean: -0.5, gape: 0.12 }),
  jaw: motion({ sway: 0.035, tempo: 1.9, gape: -0.42 }),
  weapon: motion({ sway: 0.04, tempo: 1.5, swing: 0.72 }),
  arm: motion({ sway: 0.05, tempo: 1.7, swing: 0.17 }),
  leg: motion({ sway: 0.008, tempo: 1.2, lean: 0.7 }),
  cloth: motion({ sway: 0.022, tempo: 1.6, flex: 0.075 }),
  tail: motion({ sway: 0.06, tempo: 1.9, flex: 0.13, swing: -0.15 }),
  wing: motion({ sway: 0.17, tempo: 4.2, flex: 0.06, gape: 0.25 }),
  flame: motion({ sway: 0.03, tempo: 6, flex: 0.06, flicker: 0.06, glows: true }),
  spin: motion({ spin: 0.45, glows: true }),
  still: motion({}),
};
