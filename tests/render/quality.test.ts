import { describe, expect, it } from 'vitest';
import { pixelRatioFor, QualityGovernor, TIERS } from '../../src/render/quality.ts';

function play(governor: QualityGovernor, frames: number, frameMs: number): void {
  for (let frame = 0; frame < frames; frame++) governor.record(frameMs);
}

describe('automatic quality', () => {
  it('stays high through idling and the odd long hitch', () => {
    const governor = new QualityGovernor();
    for (let second = 0; second < 60; second++) {
      play(governor, 30, 33.4);
      play(governor, 1, 3000);
    }
    expect(governor.tier).toBe(TIERS.high);
  });

  it('steps down one tier at a time, and never back up', () => {
    const governor = new QualityGovernor();
    play(governor, 12, 100);
    expect(governor.tier).toBe(TIERS.medium);
    play(governor, 100, 100);
    play(governor, 1000, 16);
    expect(governor.tier).toBe(TIERS.low);
  });

  it('leaves a chosen tier alone', () => {
    const governor = new QualityGovernor();
    governor.choice = 'high';
    play(governor, 100, 200);
    expect(governor.tier).toBe(TIERS.high);
  });
});

it.each(Object.entries(TIERS))('the %s tier keeps a 4K display within its pixel budget', (_, tier) => {
  const cssPixels = 1920 * 1080;
  expect(cssPixels * pixelRatioFor(tier, cssPixels, 2) ** 2).toBeCloseTo(tier.pixelBudget);
});
