export const LEVELS_PER_FLOOR = 10;
export const FLOOR_COUNT = 10;
export const FINAL_LEVEL = FLOOR_COUNT * LEVELS_PER_FLOOR;
export const DEEPEST_LEVEL = 500;

export function floorOf(level: number): number {
  return Math.ceil(level / LEVELS_PER_FLOOR);
}

/** From 0 at a floor's first level to 9 at its boss. */
export function rowOf(level: number): number {
  return (level - 1) % LEVELS_PER_FLOOR;
}

export function isBossLevel(level: number): boolean {
  return level % LEVELS_PER_FLOOR === 0;
}

/** Floors 1–3, 4–6 and 7–10, then every three. */
export function chapterOf(floor: number): number {
  return floor <= FLOOR_COUNT ? Math.min(Math.ceil(floor / 3), 3) : 3 + Math.ceil((floor - FLOOR_COUNT) / 3);
}

/** Past the last floor, the ten come round again. */
export function themeOf(floor: number): number {
  return ((floor - 1) % FLOOR_COUNT) + 1;
}
