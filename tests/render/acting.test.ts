import { describe, expect, it } from 'vitest';
import type { Moment } from '../../src/render/clock.ts';
import type { Figure } from '../../src/render/contract.ts';
import { Actor } from '../../src/render/puppets/actor.ts';
import type { Artwork, Part } from '../../src/render/puppets/artwork.ts';
import { addToPose, CHANNEL, GESTURES, type Gesture } from '../../src/render/puppets/gestures.ts';
import { MOTIONS } from '../../src/render/puppets/motions.ts';
import { Skeleton } from '../../src/render/puppets/skeleton.ts';

const FIGURE: Figure = { key: 'hero', puppet: 'babaylan', phase: 1, box: { x: 10, y: 20, width: 300, height: 400 } };

const after = (step: number): Moment => ({ idleTime: 0, step, cueStep: step, skipping: false });

function sampleKeys(keys: readonly number[], age: number): number {
  const pose = new Float32Array(1);
  addToPose(pose, {
    choreography: { tracks: [{ channel: 0, keys }], seconds: 0, colour: undefined },
    age,
    strength: 1,
  });
  return pose[0];
}

function restingActor(): Actor {
  const actor = new Actor(FIGURE, 0);
  actor.update(after(9));
  return actor;
}

describe('gestures', () => {
  it('ease between keys and hold beyond them', () => {
    expect([0, 1, 1.5, 2, 3, 9].map((time) => sampleKeys([1, 4, 2, 8, 4, 0], time))).toEqual([4, 4, 6, 8, 4, 0]);
  });

  const returning = (Object.keys(GESTURES) as Gesture[]).filter((name) => name !== 'die' && name !== 'leave');
  it.each(returning)('%s ends at rest, so that the puppet does not jump', (name) => {
    const { tracks, seconds } = GESTURES[name];
    for (const { keys } of tracks) expect(sampleKeys(keys, seconds)).toBe(0);
  });
});

describe('an actor', () => {
  it('draws back before it lunges, and then idles', () => {
    const actor = restingActor();
    actor.perform('strike');
    actor.update(after(0.12));
    expect(actor.pose[CHANNEL.advance]).toBeLessThan(0);
    actor.update(after(0.12));
    expect(actor.pose[CHANNEL.advance]).toBeGreaterThan(0.4);
    expect(actor.update(after(1))).toBe(false);
  });

  it('stays gone once it has died, whatever it is cued', () => {
    const actor = restingActor();
    actor.perform('die');
    actor.perform('leave');
    actor.update(after(0.5));
    expect(actor.gone).toBe(false);
    actor.update(after(9));
    actor.perform('heal');
    expect(actor.update(after(0.1))).toBe(false);
    expect(actor.gone).toBe(true);
  });

  it('glides to a new box and stops exactly on it', () => {
    const actor = restingActor();
    actor.moveTo({ ...FIGURE, box: { x: 500, y: 40, width: 150, height: 200 } });
    expect(actor.update(after(0.05))).toBe(true);
    expect(actor.box.x).toBeLessThan(500);
    expect(actor.update(after(2))).toBe(false);
    expect(actor.box.toArray()).toEqual([500, 40, 150, 200]);
  });
});

describe('a skeleton', () => {
  const part = (more: Partial<Part>): Part =>
    ({ parent: 0, pivotX: 0, pivotY: 100, motion: MOTIONS.still, flex: 0, phase: 0, ...more }) as Part;
  const artwork: Artwork = {
    width: 300,
    height: 300,
    facing: -1,
    parts: [
      part({ parent: -1, pivotY: 0, motion: MOTIONS.body }),
      part({ phase: 2 }),
      part({ parent: 1 }),
      part({ phase: 1 }),
    ],
    jointOrder: [0, 1, 2, 3],
  };

  it('carries a child forward as the body leans', () => {
    const actor = restingActor();
    const skeleton = new Skeleton(artwork);
    actor.pose[CHANNEL.lean] = 0.5;
    skeleton.update(actor, after(0));
    expect(skeleton.joints[4]).toBeCloseTo(-100 * Math.sin(0.5));
    expect(skeleton.joints[5]).toBeCloseTo(100 * Math.cos(0.5));
  });

  it.each([
    [1, [1, 0, 0, 1]],
    [2, [1, 1, 1, 0]],
  ] as const)('shows only the parts of phase %i, and what hangs from them', (phase, scales) => {
    const actor = restingActor();
    const skeleton = new Skeleton(artwork);
    actor.moveTo({ ...FIGURE, phase });
    skeleton.update(actor, after(0));
    expect(artwork.parts.map((_, index) => skeleton.joints[index * 4 + 3])).toEqual(scales);
  });
});
