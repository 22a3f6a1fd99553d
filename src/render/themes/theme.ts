import type { Sprite } from '../effects/sprites.ts';
import type { Painter } from '../kit/brush.ts';

/** From brightest to darkest, and then the colour of anything lit from within. */
interface Palette {
  /** The lantern's disc. */
  core: string;
  /** The sky around it, which the fog shares. */
  glow: string;
  sky: string;
  /** The sky's corners. */
  dusk: string;
  /** The scenery, before distance fades it. */
  shade: string;
  /** The ground and the foreground. */
  night: string;
  /** Windows, lava and lamps. */
  lit: string;
}

export interface Weather {
  sprite: Sprite;
  colour: string;
  count: number;
  size: number;
  /** World units a second. */
  wind: readonly [x: number, y: number];
  /** How far each particle strays from its course. */
  wander: number;
  /** What else it does. */
  habit: 'steady' | 'twinkle' | 'tumble' | 'flap';
}

/** Scenery is painted in world units: the ground is at y = 0 and the top of the canvas at 1000. */
export interface Scenery {
  /** The three backdrops span x = ±1700. A portrait phone sees only ±490, so landmarks belong there. */
  far: Painter;
  middle: Painter;
  near: Painter;
  /** Frames each side, with x running in from the canvas's edge. Keep to x < 150 where figures stand. */
  wing: Painter;
  /** What grows along the ground's edge. */
  fringe: Painter;
  /** Out of focus in each lower corner, with x running in from the edge. */
  foreground: Painter;
}

export interface Theme {
  palette: Palette;
  /** `eclipse` is how much of the disc is swallowed, and `craters` how much it looks like the moon. */
  lantern: { x: number; y: number; radius: number; eclipse?: number; craters?: number };
  /** The strength of each, from 0 to 1. `sway` is wind, heat haze or water. */
  air: { fog: number; shafts: number; sway: number };
  weather: readonly [Weather, Weather];
  scenery: Scenery;
}
