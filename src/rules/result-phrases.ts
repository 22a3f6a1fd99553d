import type { Effect } from './effects.ts';
import { formatFactor, formatNumber, plural } from './phrases.ts';
import { STATUSES } from './statuses.ts';

/** A few words for what really happened, such as "+1 Strength". */
export function describeResult(kind: Effect['kind'], amount: number, status: number): string {
  const sign = amount < 0 ? '−' : '+';
  const size = Math.abs(amount);
  const signed = `${sign}${formatNumber(size)}`;
  switch (kind) {
    case 'addDamage':
      return `${signed} damage`;
    case 'addBlock':
    case 'block':
      return `${signed} Block`;
    case 'multiplyBlock':
      return `${formatFactor(amount)} Block`;
    case 'multiply':
    case 'compound':
      return `${formatFactor(amount)} damage`;
    case 'status':
      return `${signed} ${STATUSES[status].name}`;
    case 'heal':
      return `${signed} HP`;
    case 'maxHp':
      return `${signed} max HP`;
    case 'ginto':
      return `${signed} Ginto`;
    case 'steal':
      return `−${formatNumber(size)} Ginto`;
    case 'discards':
      return `${sign}${plural(size, 'discard')}`;
    case 'charges':
      return `${sign}${plural(size, 'charge')}`;
    case 'cleanse':
      return 'Cleansed';
    case 'retrigger':
      return `Scored ${plural(amount, 'card')} again`;
    case 'damage':
      return `${formatNumber(amount)} damage`;
    case 'grow':
      return `${signed} ${amount === 1 ? 'notch' : 'notches'}`;
    case 'wither':
      return 'Lost its notches';
    case 'master':
      return `${signed} mastery`;
    case 'brew':
      return '+1 potion';
    default:
      return `−${formatNumber(amount)} HP`;
  }
}
