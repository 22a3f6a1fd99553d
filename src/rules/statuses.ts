import { codesOf, type Icon } from './catalog.ts';

export const POINTS_PER_STAT = 3;
export const WEAK_MULTIPLIER = 0.75;
export const FRAIL_MULTIPLIER = 0.75;
export const VULNERABLE_MULTIPLIER = 1.5;
export const FOCUS_MULTIPLIER = 2;
/** The share of max HP that the Undying status brings its bearer back with. */
export const UNDYING_SHARE = 0.3;
export const MOST_STACKS = 9_999;
export const FURY_PER_STACK = 0.1;
export const RAGE_PER_STACK = 1.25;

export interface StatusDefinition {
  readonly id: string;
  readonly name: string;
  readonly icon: Icon;
  readonly harmful: boolean;
  /** `timed` loses a stack each round, `overTime` after it acts, `spent` when it is used. */
  readonly fades: 'never' | 'timed' | 'overTime' | 'spent';
  /** For `overTime`: the HP that one stack takes or gives, before Vigor or Might. */
  readonly perStack?: number;
}

const DEFINITIONS = [
  { id: 'strength', name: 'Strength', icon: 'gi:biceps', harmful: false, fades: 'never' },
  { id: 'dexterity', name: 'Dexterity', icon: 'gi:armor-upgrade', harmful: false, fades: 'never' },
  { id: 'fury', name: 'Fury', icon: 'gi:fangs', harmful: false, fades: 'never' },
  { id: 'rage', name: 'Rage', icon: 'gi:enrage', harmful: false, fades: 'never' },
  { id: 'vulnerable', name: 'Vulnerable', icon: 'gi:broken-heart', harmful: true, fades: 'timed' },
  { id: 'weak', name: 'Weak', icon: 'gi:shattered-sword', harmful: true, fades: 'timed' },
  { id: 'frail', name: 'Frail', icon: 'gi:cracked-shield', harmful: true, fades: 'timed' },
  { id: 'stun', name: 'Stun', icon: 'gi:knocked-out-stars', harmful: true, fades: 'spent' },
  { id: 'regeneration', name: 'Regeneration', icon: 'gi:heart-plus', harmful: false, fades: 'overTime', perStack: 2 },
  { id: 'burn', name: 'Burn', icon: 'gi:small-fire', harmful: true, fades: 'overTime', perStack: 2 },
  { id: 'poison', name: 'Poison', icon: 'gi:poison-gas', harmful: true, fades: 'overTime', perStack: 1 },
  { id: 'focus', name: 'Focus', icon: 'gi:bullseye', harmful: false, fades: 'spent' },
  { id: 'steadfast', name: 'Steadfast', icon: 'gi:stone-wall', harmful: false, fades: 'never' },
  { id: 'undying', name: 'Undying', icon: 'gi:ankh', harmful: false, fades: 'spent' },
] as const satisfies readonly StatusDefinition[];

export type StatusId = (typeof DEFINITIONS)[number]['id'];
export const STATUSES: readonly StatusDefinition[] = DEFINITIONS;
export const STATUS_IDS: readonly StatusId[] = DEFINITIONS.map((status) => status.id);
export const Status = codesOf(STATUS_IDS);

/** One bit for each status that passes the test. */
function statusesWhere(test: (status: StatusDefinition) => boolean): number {
  return STATUSES.reduce((mask, status, code) => (test(status) ? mask | (1 << code) : mask), 0);
}

export const DEBUFFS = statusesWhere((status) => status.harmful);
export const TIMED = statusesWhere((status) => status.fades === 'timed');
export const OVER_TIME = statusesWhere((status) => status.fades === 'overTime');
