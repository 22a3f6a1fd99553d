// Only +, -, ×, ÷ and square roots give the same bits in every JavaScript engine, so the rules use nothing else.

// A product of a dozen decimals can land a few units in the last place short of the whole number it equals.
const FLOAT_SLACK = 1 + 1e-14;

/** Rounds down as exact decimal arithmetic would: 45 × 2.8 is 126, not 125. */
export function roundDown(value: number): number {
  return Math.floor(value * FLOAT_SLACK);
}

/** Rounds to the nearest whole number, with an exact half going up. */
export function roundNearest(value: number): number {
  return roundDown(value + 0.5);
}

export function roundTo(value: number, parts: number): number {
  return Math.round(value * parts) / parts;
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.min(Math.max(value, lowest), highest);
}

export function power(base: number, wholeExponent: number): number {
  let result = 1;
  for (let step = 0; step < wholeExponent; step++) result *= base;
  return result;
}

/** Newton's method, for ratios between 1 and about 20. */
export function root(value: number, degree: number): number {
  let guess = 1 + (value - 1) / degree;
  for (let step = 0; step < 24; step++) guess -= (guess - value / power(guess, degree - 1)) / degree;
  return guess;
}

/** The position of the lowest set bit. With `mask &= mask - 1`, it walks a set without allocating. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

export function highestBit(mask: number): number {
  return 31 - Math.clz32(mask);
}

/** Sums neighbouring bits in ever wider fields. A loop would end at a point that the processor cannot predict. */
export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
