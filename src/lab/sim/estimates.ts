import type { Counts } from './tally.ts';
import type { Pairs } from './totals.ts';

/** A value and its 95% confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** The standard deviations that hold 95% of a normal distribution. */
const Z = 1.96;

/** Null when there is nothing to divide by. */
export function ratio(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

export function totalOf(counts: Counts): number {
  return Object.values(counts).reduce((total, times) => total + times, 0);
}

/** Of counts whose keys are whole numbers, which an object lists in rising order. */
export function quantile(counts: Counts, share: number): number | null {
  const total = totalOf(counts);
  if (total === 0) return null;
  function valueAt(rank: number): number {
    let seen = 0;
    const found = Object.keys(counts).find((value) => {
      seen += counts[value];
      return rank < seen;
    });
    return Number(found);
  }
  const rank = share * (total - 1);
  return (valueAt(Math.floor(rank)) + valueAt(Math.ceil(rank))) / 2;
}

/** Wilson's interval, which stays honest near 0 and 1. */
export function rate(successes: number, trials: number): Estimate | null {
  if (trials === 0) return null;
  const weight = trials + Z * Z;
  const centre = (successes + (Z * Z) / 2) / weight;
  const margin = (Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4)) / weight;
  return {
    value: successes / trials,
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}

/** Agresti and Min's interval: half a run is added to each of the four outcomes, so that it never has no width. */
export function winRateChange({ runs, gained, lost }: Pairs): Estimate | null {
  if (runs === 0) return null;
  const padded = runs + 2;
  const net = gained - lost;
  const margin = Z * Math.sqrt(gained + lost + 1 - (net * net) / padded);
  return { value: net / runs, low: Math.max(-1, (net - margin) / padded), high: Math.min(1, (net + margin) / padded) };
}

/** The normal interval of a mean, which is too narrow below some thirty runs. */
export function levelChange({ runs, levels, squaredLevels }: Pairs): Estimate | null {
  if (runs < 2) return null;
  const value = levels / runs;
  const margin = Z * Math.sqrt(Math.max(0, squaredLevels - levels * value) / (runs - 1) / runs);
  return { value, low: value - margin, high: value + margin };
}
