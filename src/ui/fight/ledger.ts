import { formatFactor, formatNumber, type LedgerLine } from '../../game/index.ts';

export function lineValue({ operation, value, part }: LedgerLine): string {
  if (operation === 'multiply') return formatFactor(value);
  return `${part === 'base' ? '' : '+'}${formatNumber(value)}`;
}

/** What some lines of a breakdown come to, without the rules' rounding. It is for show, never a hand's real total. */
export function roughTotal(lines: readonly LedgerLine[]): number {
  return lines.reduce((sum, { operation, value }) => (operation === 'add' ? sum + value : sum * value), 0);
}
