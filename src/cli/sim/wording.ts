import { RELICS } from '../../content/relics.ts';
import { plural } from '../../game/index.ts';
import type { Estimate } from '../../lab/sim/estimates.ts';
import type { Findings } from '../../lab/sim/results.ts';
import type { Setup } from '../../lab/sim/study.ts';
import type { Change, Summary } from '../../lab/sim/summary.ts';

// How the terminal and the report both put their figures.

export type Format = (value: number) => string;

export const decimal: Format = (value) => String(Number(value.toFixed(1)));
export const percent: Format = (share) => `${decimal(100 * share)}%`;
export const signed: Format = (value) => `${Number(decimal(value)) > 0 ? '+' : ''}${decimal(value)}`;
export const points: Format = (share) => signed(100 * share);

export function figure(value: number | null, format: Format = decimal): string {
  return value === null ? '–' : format(value);
}

export function interval(estimate: Estimate | null, format: Format): string {
  if (estimate === null) return '–';
  return `${format(estimate.value)} (${format(estimate.low)} to ${format(estimate.high)})`;
}

export function relicName(id: string): string {
  return RELICS.all[RELICS.code(id)].name;
}

export function describeSetup({ bot, hero, mode, trial, adaptive, grants = [], tuning = {} }: Setup): string {
  const overridden = Object.keys(tuning);
  return [
    bot,
    hero,
    mode === 'trial' ? `Trial ${trial}` : mode,
    `adjustment ${adaptive ? 'on' : 'off'}`,
    ...grants.map(({ relic, level }) => `${relicName(relic)} from level ${level}`),
    ...(overridden.length > 0 ? [`overriding ${overridden.join(' and ')}`] : []),
  ].join(', ');
}

export function describeRuns({ runs, study, shards }: Findings): string {
  const played = runs < study.runs ? `${runs.toLocaleString('en-US')} of ` : '';
  const shard = shards.of > 1 ? ` (shard ${shards.held.join(', ')} of ${shards.of})` : '';
  return `${played}${plural(study.runs, 'run')}${shard}`;
}

/** Rows of cells, the headings first. */
export function floorTable(summary: Summary): string[][] {
  const row = (name: string, values: readonly (number | null)[], format?: Format): string[] => [
    name,
    ...values.map((value) => figure(value, format)),
  ];
  return [
    ['Floor', ...summary.beatFloor.map((_, index) => String(index + 1))],
    row('Runs that beat it', summary.beatFloor, percent),
    row('Deaths', summary.deathsByFloor),
    row('Common fight turns', summary.fightTurnsByFloor),
    row('Hands to kill boss', summary.bossHands),
    row('Boss hits to kill', summary.bossHits),
    row('Boss turns to kill', summary.bossTurnsToKill),
  ];
}

export function changeTable(title: string, changes: readonly (Change & { name: string })[]): string[][] {
  const rows = changes.map(({ name, pairs, winRateChange, levelChange }) => [
    name,
    interval(winRateChange, points),
    interval(levelChange, signed),
    String(pairs),
  ]);
  return [[title, 'Win rate, in points', 'Level reached', 'Pairs'], ...rows];
}

/** The most helpful first. The level reached breaks ties, which are all there is for a bot that never wins. */
export function rankRelics({ relics }: Findings): Findings['relics'] {
  const valueOrLast = (estimate: Estimate | null): number => estimate?.value ?? Number.MIN_SAFE_INTEGER;
  return relics.toSorted(
    (one, other) =>
      valueOrLast(other.winRateChange) - valueOrLast(one.winRateChange) ||
      valueOrLast(other.levelChange) - valueOrLast(one.levelChange),
  );
}
