import type { Findings } from '../../lab/sim/results.ts';
import type { Change, Summary } from '../../lab/sim/summary.ts';
import type { Counts } from '../../lab/sim/tally.ts';
import * as words from './wording.ts';

const MOST_LISTED = 10;

/** The first column is set to the left, and the rest to the right. */
function table(rows: readonly (readonly string[])[]): string[] {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) =>
    row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join('  '),
  );
}

function listed(title: string, counts: Counts, format: words.Format = String): string[] {
  const entries = Object.entries(counts).slice(0, MOST_LISTED);
  if (entries.length === 0) return [];
  return [`${title}: ${entries.map(([name, value]) => `${name} ${format(value)}`).join(', ')}`];
}

function summaryLines(summary: Summary): string[] {
  const { wins, winRate, meanLevel, commands, stalled } = summary;
  return [
    `Wins: ${wins}, or ${words.interval(winRate, words.percent)}. Mean level: ${words.figure(meanLevel)}. Commands: ${commands}.`,
    ...(stalled > 0 ? [`Cut off unfinished, and counted as lost: ${stalled}`] : []),
    ...table(words.floorTable(summary)),
    ...listed('Fights by tier', summary.tierShare, words.percent),
    ...listed('Commonest causes of death', summary.causesOfDeath),
    ...listed('Winning builds', summary.winningBuilds),
  ];
}

function changeLines(title: string, changes: readonly (Change & { name: string })[]): string[] {
  return changes.length === 0 ? [] : ['', ...table(words.changeTable(title, changes))];
}

export function textOf(findings: Findings): string {
  const { study, variants, checksum } = findings;
  const relics = words.rankRelics(findings).map((row) => ({ ...row, name: `${row.relic} at level ${row.level}` }));
  return [
    `${words.describeSetup(study.setup)}: ${words.describeRuns(findings)} from the seed ${JSON.stringify(study.seed)}`,
    ...summaryLines(findings),
    ...variants.flatMap((variant) => ['', `With ${variant.name}:`, ...summaryLines(variant)]),
    ...changeLines('On the same seeds', variants),
    ...changeLines('Relic granted', relics),
    '',
    `Ranges are 95% confidence intervals. Checksum: ${checksum}`,
  ].join('\n');
}
