import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { MOST_PARTS, MOTIONS } from '../../src/render/puppets/motions.ts';
import { compilePuppet } from '../../tools/puppet-plugin.ts';

const FOLDER = new URL('../../assets/puppets/', import.meta.url);
const VIEW_BOXES = ['0 0 300 400', '0 0 200 200', '0 0 300 300', '0 0 380 380', '0 0 520 520'];
const PAINT = [
  'fill',
  'fill-rule',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
  'transform',
];
const PART_ATTRIBUTES = ['id', 'data-parent', 'data-pivot', 'data-motion', 'data-phase'];
const SHAPE_ATTRIBUTES: Record<string, string[]> = {
  g: [],
  path: ['d'],
  circle: ['cx', 'cy', 'r'],
  ellipse: ['cx', 'cy', 'rx', 'ry'],
  rect: ['x', 'y', 'width', 'height', 'rx'],
  polygon: ['points'],
};

interface Tag {
  name: string;
  depth: number;
  attributes: Record<string, string>;
}

/** Every opening tag. The format has no text, entities or CDATA, so this much is enough to read it. */
function tagsOf(svg: string): Tag[] {
  const tags: Tag[] = [];
  const open: string[] = [];
  const leftOver = svg.replace(
    /<(\/?)(\w+)((?: [\w:-]+="[^"<&]*")*) ?(\/?)>/g,
    (_, closing, name, text: string, empty) => {
      if (closing) {
        expect(open.pop()).toBe(name);
        return '';
      }
      const pairs = Array.from(text.matchAll(/([\w:-]+)="([^"]*)"/g), ([, key, value]) => [key, value]);
      const attributes = Object.fromEntries(pairs);
      expect(Object.keys(attributes), 'an attribute is repeated').toHaveLength(pairs.length);
      tags.push({ name, depth: open.length, attributes });
      if (!empty) open.push(name);
      return '';
    },
  );
  expect({ leftOver, open }).toEqual({ leftOver: '', open: [] });
  return tags;
}

function expectOneTree(parts: Tag['attributes'][]): void {
  const roots = parts.filter((part) => !part['data-parent']);
  expect(roots.map((root) => root['data-motion'])).toEqual([expect.stringMatching(/^(body|hover|still)$/)]);
  const reached = new Set([roots[0].id]);
  for (const id of reached) for (const part of parts) if (part['data-parent'] === id) reached.add(part.id);
  expect([...reached].sort()).toEqual(parts.map((part) => part.id).sort());
}

describe('the puppet format', () => {
  it.each(readdirSync(FOLDER))('is obeyed by %s', (file) => {
    expect(file).toMatch(/^[a-z0-9_]+\.svg$/);
    const [svg, ...tags] = tagsOf(compilePuppet(readFileSync(new URL(file, FOLDER), 'utf8')));
    expect(svg.attributes.xmlns).toBe('http://www.w3.org/2000/svg');
    expect(VIEW_BOXES).toContain(svg.attributes.viewBox);

    for (const { name, depth, attributes } of tags) {
      expect(depth === 1 ? ['g'] : Object.keys(SHAPE_ATTRIBUTES)).toContain(name);
      const allowed = [...PAINT, ...(depth === 1 ? PART_ATTRIBUTES : SHAPE_ATTRIBUTES[name])];
      expect(Object.keys(attributes).filter((key) => !allowed.includes(key))).toEqual([]);
    }

    const parts = tags.filter((tag) => tag.depth === 1).map((tag) => tag.attributes);
    expect(parts.length).toBeLessThanOrEqual(MOST_PARTS);
    for (const part of parts) {
      expect(part['data-pivot']).toMatch(/^-?[\d.]+ -?[\d.]+$/);
      expect(Object.keys(MOTIONS)).toContain(part['data-motion']);
      expect([undefined, '1', '2']).toContain(part['data-phase']);
    }
    expectOneTree(parts);
  });
});

describe('compilePuppet', () => {
  it('replaces an icon with its path and drops comments', () => {
    expect(compilePuppet('<g>\n  <!-- head -->\n  <path data-icon="wolf-head"/>\n</g>\n')).toMatch(
      /^<g><path d="[Mm][^"]+"\/><\/g>$/,
    );
  });

  it('names an icon that does not exist', () => {
    expect(() => compilePuppet('<path data-icon="no-such-icon"/>')).toThrow('no-such-icon');
  });
});
