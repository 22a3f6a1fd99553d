import { roundTo } from './arithmetic.ts';

// Made on first use and then kept, since making one takes far longer than using it.
let inFull: Intl.NumberFormat | undefined;
let compact: Intl.NumberFormat | undefined;

export function formatNumber(value: number): string {
  // Most numbers need no locale, which is slow.
  if (Math.abs(value) < 999) return String(roundTo(value, 1000));
  if (Math.abs(value) < 1e6) {
    inFull ??= new Intl.NumberFormat('en-US');
    return inFull.format(value);
  }
  compact ??= new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
  return compact.format(value);
}

/** A small bonus gets a third decimal, or it would read as none. */
export function formatFactor(factor: number): string {
  return `×${formatNumber(roundTo(factor, Math.abs(factor - 1) < 0.1 ? 1000 : 100))}`;
}

export function formatPercent(share: number): string {
  return `${formatNumber(Math.round(share * 100))}%`;
}

export function plural(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: 'and' | 'or'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
