import { Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { View } from '../../src/render/view.ts';

function pixelOf(view: View, point: Vector3): [number, number] {
  const { x, y } = point.clone().applyMatrix4(new Matrix4().fromArray(view.projection));
  return [((x + 1) / 2) * view.width, ((1 - y) / 2) * view.height];
}

function driftTo(view: View, idleTime: number): void {
  const moment = { idleTime, step: 0.03, cueStep: 0.03, skipping: false };
  view.frame(moment);
  view.moveEye(moment);
}

describe.each([
  { width: 1280, height: 720, ground: 454 },
  { width: 390, height: 844, ground: 400 },
])('the camera at $width × $height', ({ ground, ...size }) => {
  const view = Object.assign(new View(), size);
  view.ground.goal = ground;

  it('keeps the puppets on their pixels as it drifts', () => {
    for (const time of [0, 7, 23, 500]) {
      driftTo(view, time);
      const [x, y] = pixelOf(view, new Vector3(view.worldX(100), view.worldY(300), 0));
      expect(x).toBeCloseTo(100);
      expect(y).toBeCloseTo(300);
    }
  });

  it('moves deeper layers further', () => {
    const parallax = (depth: number): number => {
      const [before, after] = [0, 7].map((time) => {
        driftTo(view, time);
        return pixelOf(view, new Vector3(0, 0, -depth))[0];
      });
      return Math.abs(after - before);
    };
    expect(parallax(800)).toBeGreaterThan(3);
    expect(parallax(5000)).toBeGreaterThan(parallax(800) * 2);
  });
});
