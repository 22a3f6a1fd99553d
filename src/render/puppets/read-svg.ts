import type { Artwork, Part, Shape } from './artwork.ts';
import { loadPuppetSvg } from './files.ts';
import { MOTIONS, type Motion } from './motions.ts';

function numbersIn(element: Element, attribute: string): number[] {
  return (element.getAttribute(attribute) ?? '0 0')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
}

const INHERITED = ['fill', 'fill-rule', 'stroke', 'stroke-width', 'stroke-linecap', 'stroke-linejoin'];
const BLANK: Shape = { tag: 'svg', attributes: {}, matrix: [1, 0, 0, 1, 0, 0], opacity: 1 };

function attributesOf(element: Element, outer: Shape['attributes']): Shape['attributes'] {
  const attributes = Object.fromEntries(INHERITED.map((name) => [name, outer[name]]));
  for (const name of element.getAttributeNames()) attributes[name] = element.getAttribute(name) ?? undefined;
  return attributes;
}

function matrixOf({ transform }: SVGGraphicsElement, outer: Shape['matrix']): Shape['matrix'] {
  const own = transform.baseVal.consolidate();
  if (!own) return outer;
  const { a, b, c, d, e, f } = new DOMMatrix([...outer]).multiply(own.matrix);
  return [a, b, c, d, e, f];
}

function shapesIn(element: Element, outer: Shape): Shape[] {
  if (!(element instanceof SVGGraphicsElement)) return [];
  const shape = {
    tag: element.localName,
    attributes: attributesOf(element, outer.attributes),
    matrix: matrixOf(element, outer.matrix),
    opacity: outer.opacity * Number(element.getAttribute('opacity') ?? 1),
  };
  return shape.tag === 'g' ? [...element.children].flatMap((child) => shapesIn(child, shape)) : [shape];
}

function parseArtwork(source: string): Artwork {
  const svg = new DOMParser().parseFromString(source, 'image/svg+xml').documentElement;
  const [, , width, height] = numbersIn(svg, 'viewBox');
  const groups = Array.from(svg.querySelectorAll<SVGGElement>(':scope > g'));
  const fromRoot = { ...BLANK, attributes: attributesOf(svg, {}) };
  const parts = groups.map((element): Part => {
    const [x, y] = numbersIn(element, 'data-pivot');
    const motion: Motion = MOTIONS[element.dataset.motion as keyof typeof MOTIONS] ?? MOTIONS.still;
    const bearsWeight = groups.some((other) => other.dataset.parent === element.id);
    return {
      shapes: shapesIn(element, fromRoot),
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

/** Only the page can parse SVG, so it does this for the stage. */
export async function loadArtwork(name: string): Promise<Artwork> {
  return parseArtwork(await loadPuppetSvg(name));
}
