// The interface shows the same files as still pictures. This brings none of the stage with it.
export { loadPuppetSvg } from './puppets/files.ts';

/** A rectangle in CSS pixels, from the canvas's top left corner. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A puppet on stage. The interface lays the page out; the stage fits the puppet's viewBox into `box`. */
export interface Figure {
  /** Stays the same for as long as this figure is the same creature. */
  key: string;
  /** The name of a file in `assets/puppets`, without `.svg`. */
  puppet: string;
  box: Box;
  phase: 1 | 2;
}

export interface Scene {
  /** Which of the ten floor themes to show, from 1. */
  theme: number;
  /** `boss` is more menacing; `calm` is for rooms with no fight. */
  mood: 'calm' | 'fight' | 'boss';
  /** Where feet meet the ground, in CSS pixels from the top. Below it the stage is dark, for the cards. */
  ground: number;
}

export type CueElement = 'apoy' | 'tubig' | 'lupa' | 'hangin';

/** Something for a figure to act out. A cue never blocks, and one for an unknown figure is ignored. */
export type Cue =
  | { kind: 'strike' | 'cast' | 'windUp' | 'guard' | 'heal' | 'dodge' | 'die'; figure: string }
  /** `force` runs from 0 (a scratch) to 1 (a crushing blow). */
  | { kind: 'hit'; figure: string; force: number; element: CueElement | null };

export type Quality = 'low' | 'medium' | 'high';

export interface StageOptions {
  /** `auto` picks a tier from measured frame times. */
  quality: Quality | 'auto';
  /** Multiplies the pace of cues and transitions. `Infinity` skips them. */
  speed: number;
  /** No shake, flashes or idle motion: a frame is drawn only when something changes. */
  reducedMotion: boolean;
}

export interface FrameInfo {
  drawCalls: number;
  triangles: number;
  geometries: number;
  textures: number;
  scriptMs: number;
}

export type FrameListener = (info: Readonly<FrameInfo>) => void;

/** No call waits for the stage, which draws on a thread of its own. */
export interface Stage {
  setScene(scene: Scene): void;
  /** New keys enter, missing keys leave (after their death, if one is playing), and the rest glide to their box. */
  setFigures(figures: readonly Figure[]): void;
  cue(cue: Cue): void;
  setOptions(options: StageOptions): void;
  /** Calls back soon after every drawn frame. Returns a function that stops it. */
  onFrame(listener: FrameListener): () => void;
}
