import type { Motion } from './motions.ts';

/** One SVG element, with everything that it has from its ancestors. */
export interface Shape {
  tag: string;
  attributes: Partial<Record<string, string>>;
  matrix: readonly [number, number, number, number, number, number];
  opacity: number;
}

export interface Part {
  shapes: readonly Shape[];
  /** An index into the puppet's parts, or -1 for the root. */
  parent: number;
  /** From the middle of the feet, with y pointing up. */
  pivotX: number;
  pivotY: number;
  motion: Motion;
  /** A part that others hang from stays stiff, or its joints would come apart. */
  flex: number;
  /** The only phase in which it shows, or 0. */
  phase: number;
}

/** A puppet file, read into plain data that can be sent to the stage. */
export interface Artwork {
  width: number;
  height: number;
  /** 1 faces right, -1 left. */
  facing: number;
  /** In painting order. */
  parts: readonly Part[];
  /** Indices of the parts, with every parent before its children. */
  jointOrder: readonly number[];
}

export type ArtworkLoader = (name: string) => Promise<Artwork>;
