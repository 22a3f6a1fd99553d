import { power } from './arithmetic.ts';
import { formatFactor, formatNumber, formatPercent, plural } from './phrases.ts';
import {
  FOCUS_MULTIPLIER,
  FRAIL_MULTIPLIER,
  FURY_PER_STACK,
  POINTS_PER_STAT,
  RAGE_PER_STACK,
  STATUS_IDS,
  STATUSES,
  type StatusId,
  UNDYING_SHARE,
  VULNERABLE_MULTIPLIER,
  WEAK_MULTIPLIER,
} from './statuses.ts';

const eachTurn = (hp: number): string => `${formatNumber(hp)} HP at the start of its bearer's turn`;

const TEXTS: Record<StatusId, (stacks: number, hpPerTurn: number) => string> = {
  strength: (stacks) => `Attacks score ${POINTS_PER_STAT * stacks} more points, before multipliers.`,
  dexterity: (stacks) => `Defends score ${POINTS_PER_STAT * stacks} more points, before multipliers.`,
  fury: (stacks) => `Hits ${formatPercent(FURY_PER_STACK * stacks)} harder.`,
  rage: (stacks) => `Hits for ${formatFactor(power(RAGE_PER_STACK, stacks))}, and grows every turn.`,
  vulnerable: () => `Takes ${formatFactor(VULNERABLE_MULTIPLIER)} damage from hands and hits.`,
  weak: () => `Deals ${formatFactor(WEAK_MULTIPLIER)} damage.`,
  frail: () => `Defend gives ${formatFactor(FRAIL_MULTIPLIER)} Block.`,
  stun: (stacks) => `Skips the next ${stacks === 1 ? 'action' : plural(stacks, 'action')}.`,
  regeneration: (_, hp) => `Restores ${eachTurn(hp)}, then loses a stack.`,
  burn: (_, hp) => `Takes ${eachTurn(hp)}, then loses a stack. Block absorbs it.`,
  poison: (_, hp) => `Takes ${eachTurn(hp)}, through Block, then loses a stack.`,
  focus: (stacks) =>
    `The next ${stacks === 1 ? 'Attack or Special deals' : `${stacks} Attacks or Specials deal`} ${formatFactor(FOCUS_MULTIPLIER)} damage.`,
  steadfast: () => 'Block does not wear off at the start of a turn.',
  undying: () => `Instead of dying, returns with ${formatPercent(UNDYING_SHARE)} of max HP, and loses a stack.`,
};

/** What some stacks of a status do. `hpPerTurn` is what they take or give, if they act over time. */
export function describeStatus(status: number, stacks: number, hpPerTurn: number): string[] {
  const text = TEXTS[STATUS_IDS[status]](stacks, hpPerTurn);
  return STATUSES[status].fades === 'timed' ? [text, 'Loses a stack each round.'] : [text];
}
