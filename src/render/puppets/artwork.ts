import { loadPuppetSvg } from './files.ts';
import { MOTIONS, type Motion } from './motions.ts';

export interface Part {
  element: Element;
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

/** A puppet file, read. */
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

export function numbersIn(element: Element, attribute: string): number[] {
  return (element.getAttribute(attribute) ?? '0 0')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
}

function parseArtwork(source: string): Artwork {
  const svg = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
  const [, , width, height] = numbersIn(svg, 'viewBox');
  const groups = Array.from(svg.querySelectorAll<SVGGElement>(':scope > g'));
  const parts = groups.map((element): Part => {
    const [x, y] = numbersIn(element, 'data-pivot');
    const motion: Motion = MOTIONS[element.dataset.motion as keyof typeof MOTIONS] ?? MOTIONS.still;
    const bearsWeight = groups.some((other) => other.dataset.parent === element.id);
    return {
      element,
      parent: groups.findIndex((other) => other.id === element.dataset.parent),
      pivotX: x - width / 2,
      pivotY: height - y,
      motion,
      flex: bearsWeight ? 0 : motion.flex,
      phase: Number(element.dataset.phase ?? 0),
    };
  });
  const descendants = (parent: number): number[] =>
    parts.flatMap((part, index) => (part.parent === parent ? [index, ...descendants(index)] : []));
  // Only heroes have a viewBox taller than it is wide, and only heroes face right.
  return { width, height, facing: height > width ? 1 : -1, parts, jointOrder: descendants(-1) };
}

export async function loadArtwork(name: string): Promise<Artwork> {
  return parseArtwork(await loadPuppetSvg(name));
}
