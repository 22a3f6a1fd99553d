import { MathUtils } from 'three';
import type { Cue } from '../contract.ts';

/** A pose is these numbers, all 0 at rest. Gestures that overlap add up. */
export const CHANNEL = {
  /** Forward and up, in heights of the figure. */
  advance: 0,
  rise: 1,
  /** Radians: the body tips forward, and the weapon is raised. */
  lean: 2,
  swing: 3,
  gape: 4,
  stretch: 5,
  /** Drawn back from the screen: larger, blurred and faint, as a real shadow puppet enters and leaves. */
  away: 6,
  flash: 7,
  aura: 8,
  burn: 9,
  /** How much of its second form is still to come. */
  unformed: 10,
} as const;

export type Gesture = Cue['kind'] | 'enter' | 'leave' | 'transform';

/** Pairs of a time in seconds and a value. */
type Keys = readonly number[];

interface Choreography {
  seconds: number;
  tracks: readonly { channel: number; keys: Keys }[];
  /** The colour of its `aura`. */
  colour: string | undefined;
}

/** A gesture, part of the way through. */
export interface Performance {
  choreography: Choreography;
  age: number;
  strength: number;
}

function choreograph(channels: Partial<Record<keyof typeof CHANNEL, Keys>>, colour?: string): Choreography {
  const tracks = Object.entries(channels).map(([name, keys]) => ({
    channel: CHANNEL[name as keyof typeof CHANNEL],
    keys,
  }));
  return { tracks, colour, seconds: Math.max(...tracks.map(({ keys }) => keys[keys.length - 2])) };
}

export const GESTURES: Record<Gesture, Choreography> = {
  enter: choreograph({
    away: [0, 1, 0.42, 0],
    advance: [0, -0.35, 0.45, 0.015, 0.65, 0],
    rise: [0, 0.02, 0.2, 0.08, 0.42, 0],
    lean: [0, 0.12, 0.42, -0.04, 0.7, 0],
    stretch: [0.36, 0, 0.47, -0.04, 0.7, 0],
  }),
  leave: choreograph({ away: [0, 0, 0.35, 1], advance: [0, 0, 0.35, -0.2] }),
  strike: choreograph({
    advance: [0, 0, 0.13, -0.09, 0.23, 0.5, 0.33, 0.52, 0.62, 0],
    rise: [0.12, 0, 0.18, 0.05, 0.24, 0],
    lean: [0, 0, 0.13, -0.13, 0.23, 0.2, 0.34, 0.16, 0.52, -0.03, 0.66, 0],
    swing: [0, 0, 0.14, 0.85, 0.23, -0.75, 0.35, -0.65, 0.66, 0],
    gape: [0, 0, 0.15, 1, 0.25, 0.1, 0.5, 0],
    stretch: [0, 0, 0.12, -0.05, 0.2, 0.04, 0.4, 0],
  }),
  cast: choreograph(
    {
      swing: [0, 0, 0.2, 0.65, 0.42, 0.55, 0.7, 0],
      rise: [0, 0, 0.25, 0.05, 0.7, 0],
      lean: [0, 0, 0.2, -0.09, 0.4, 0.05, 0.7, 0],
      gape: [0, 0, 0.2, 0.8, 0.7, 0],
      aura: [0, 0, 0.22, 1, 0.7, 0],
    },
    '#ffe08a',
  ),
  windUp: choreograph(
    {
      swing: [0, 0, 0.35, 0.9, 0.65, 1, 1, 0],
      lean: [0, 0, 0.35, -0.13, 0.65, -0.15, 1, 0],
      stretch: [0, 0, 0.35, -0.06, 0.65, 0.03, 1, 0],
      gape: [0, 0, 0.5, 1, 1, 0],
      aura: [0, 0, 0.55, 1, 1, 0],
    },
    '#ff3a24',
  ),
  guard: choreograph(
    {
      stretch: [0, 0, 0.1, -0.06, 0.4, -0.05, 0.65, 0],
      lean: [0, 0, 0.1, -0.06, 0.65, 0],
      swing: [0, 0, 0.1, 0.35, 0.4, 0.3, 0.65, 0],
      aura: [0, 0, 0.08, 1, 0.75, 0],
    },
    '#7cc8ff',
  ),
  heal: choreograph(
    { stretch: [0, 0, 0.3, 0.04, 0.85, 0], lean: [0, 0, 0.3, -0.05, 0.85, 0], aura: [0, 0, 0.25, 1, 0.9, 0] },
    '#7dffa6',
  ),
  dodge: choreograph({
    advance: [0, 0, 0.1, -0.3, 0.24, -0.32, 0.52, 0],
    lean: [0, 0, 0.1, -0.22, 0.52, 0],
    away: [0, 0, 0.1, 0.45, 0.45, 0],
  }),
  // A hit starts at full stretch, because the hit-stop holds its first frame.
  hit: choreograph({
    flash: [0, 1.3, 0.16, 0],
    advance: [0, -0.06, 0.09, -0.17, 0.45, 0],
    lean: [0, -0.14, 0.09, -0.26, 0.3, 0.06, 0.5, 0],
    swing: [0, 0.15, 0.1, 0.45, 0.32, -0.12, 0.5, 0],
    gape: [0, 1, 0.45, 0],
    stretch: [0, -0.06, 0.15, 0.02, 0.35, 0],
  }),
  die: choreograph({
    burn: [0, 0, 0.15, 0.16, 1.3, 1],
    lean: [0, 0, 0.25, -0.14, 1.25, -0.22],
    swing: [0, 0, 0.2, 0.4, 1, -0.5],
    gape: [0, 0, 0.2, 1],
    stretch: [0.3, 0, 1.25, -0.08],
  }),
  transform: choreograph(
    {
      unformed: [0.45, 1, 0.66, -0.12, 0.85, 0],
      stretch: [0, 0, 0.45, -0.14, 0.6, 0.12, 1, 0.06, 1.4, 0],
      lean: [0, 0, 0.45, 0.14, 0.6, -0.14, 1, -0.1, 1.4, 0],
      swing: [0, 0, 0.45, -0.35, 0.6, 0.8, 1, 0.7, 1.4, 0],
      gape: [0.45, 0, 0.6, 1.2, 1.05, 1, 1.4, 0],
      flash: [0.3, 0, 0.52, 1, 0.8, 0],
      aura: [0, 0, 0.5, 1.4, 1.4, 0],
    },
    '#ff3a1c',
  ),
};

/** Eases each track from key to key, and holds its first and last values beyond them. */
export function addToPose(pose: Float32Array, { choreography, age, strength }: Performance): void {
  for (let track = 0; track < choreography.tracks.length; track++) {
    const { channel, keys } = choreography.tracks[track];
    let next = 2;
    while (next < keys.length - 2 && keys[next] < age) next += 2;
    const eased = MathUtils.smoothstep(age, keys[next - 2], keys[next]);
    pose[channel] += MathUtils.lerp(keys[next - 1], keys[next + 1], eased) * strength;
  }
}
