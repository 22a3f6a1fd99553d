export type Point = readonly [x: number, y: number];

/** A point part of the way along the curve that runs from `from` to `to` and is pulled towards `via`. */
export function alongCurve(from: Point, via: Point, to: Point, t: number): Point {
  const blend = (axis: 0 | 1): number => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * via[axis] + t * t * to[axis];
  return [blend(0), blend(1)];
}

/** The direction of that curve at the same point, in radians. */
export function headingAlong(from: Point, via: Point, to: Point, t: number): number {
  const [x, y] = alongCurve(from, via, to, t);
  const [aheadX, aheadY] = alongCurve(from, via, to, t + 0.01);
  return Math.atan2(aheadY - y, aheadX - x);
}

export function stepFrom([x, y]: Point, angle: number, distance: number): Point {
  return [x + Math.cos(angle) * distance, y + Math.sin(angle) * distance];
}
