export function clamp(value: number, least: number, most: number): number {
  // Written so that NaN, which Web Audio throws on, becomes the least.
  return value > least ? Math.min(value, most) : least;
}

export function chance(probability: number): boolean {
  return Math.random() < probability;
}

export function pick<Item>(items: readonly Item[]): Item {
  return items[Math.floor(Math.random() * items.length)];
}

/** A random number no further than `reach` from zero. */
export function scatter(reach: number): number {
  return (Math.random() * 2 - 1) * reach;
}
