import { Color } from 'three';
import { describe, expect, it } from 'vitest';
import { THEMES, themeFor } from '../../src/render/themes/index.ts';

const PUPPET_PAPER = '#120a0c';

/** WCAG's contrast ratio. three.js has already turned each colour into linear light. */
function contrast(lighter: string, darker: string): number {
  const [high, low] = [lighter, darker].map((colour) => {
    const { r, g, b } = new Color(colour);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  });
  return high / low;
}

describe('themes', () => {
  it('are numbered from 1, and start again after the tenth', () => {
    expect(new Set(THEMES).size).toBe(10);
    expect([1, 10, 11, 0].map(themeFor)).toEqual([THEMES[0], THEMES[9], THEMES[0], THEMES[0]]);
  });

  it.each(THEMES)('theme %$ is bright behind the puppets and dark behind the cards', ({ palette }) => {
    expect(contrast(palette.glow, PUPPET_PAPER)).toBeGreaterThan(7);
    expect(contrast(palette.sky, PUPPET_PAPER)).toBeGreaterThan(4);
    expect(contrast('#ffffff', palette.night)).toBeGreaterThan(18);
  });
});
