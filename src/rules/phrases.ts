export function formatNumber(value: number): string {
  // Most numbers need no locale, and asking for one is slow.
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  return Math.abs(value) < 1e6
    ? value.toLocaleString('en-US')
    : value.toLocaleString('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
}

export function formatFactor(factor: number): string {
  return `×${formatNumber(Math.round(factor * 100) / 100)}`;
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
