import { availableParallelism } from 'node:os';
import { Command, Option } from 'commander';
import { FINAL_LEVEL, HERO_IDS, InvalidInput, MODE_IDS, rulesVersion } from '../../game/index.ts';
import { BOT_IDS } from '../../lab/bots.ts';
import { findingsOf, mergeResults, type Results } from '../../lab/sim/results.ts';
import { MOST_RUNS, readResults } from '../../lab/sim/results-format.ts';
import { UserError, withJsonFile } from '../input.ts';
import { wholeNumber } from '../options.ts';
import { checkReportFile, writeReport } from './report-file.ts';
import { readShard, readStudy, SETTINGS, type StudyOptions } from './study-options.ts';
import { textOf } from './text.ts';
import { playOnThreads } from './threads.ts';

const MOST_THREADS = 256;

interface SimOptions extends StudyOptions {
  threads: number;
  shard?: string;
  merge?: string[];
  json?: boolean;
  report?: string;
}

function simCommand(): Command {
  const command = new Command('agimat sim')
    .description('Bots play whole runs. Ctrl-C stops them, and prints what they have finished.')
    .showSuggestionAfterError(false)
    .option('--bot <name>', BOT_IDS.join(', '), 'casual')
    .option('--runs <number>', 'how many seeds to play, in all shards together', wholeNumber(1, MOST_RUNS), 200)
    .option('--seed <text>', 'the same seed gives the same results', 'agimat')
    .option('--hero <id>', HERO_IDS.join(', '), HERO_IDS[0])
    .option('--mode <id>', `${MODE_IDS.join(', ')} (default: "standard")`)
    .option('--trial <number>', 'play this Trial')
    .option('--dda <on|off>', 'whether difficulty adjusts', 'on')
    .option('--tuning <file>', 'a JSON file of tuning values to override, or - for standard input')
    .option('--grant <ids>', 'give these relics to every run')
    .option(
      '--vs <changes>',
      `play the same seeds again with changes, such as dda=off,bot=expert; may be repeated (${SETTINGS.join(', ')})`,
      (changes: string, earlier: string[] = []) => [...earlier, changes],
    )
    .option('--relics <ids|all>', 'measure each of these relics, by granting it on the same seeds')
    .option(
      '--relic-level <number>',
      'the level at which relics are granted (default: 1, 31 or 60, by act)',
      wholeNumber(1, FINAL_LEVEL),
    )
    .option('--shard <i/n>', 'play only this share of the runs, from 1/n to n/n');
  const playingOptions = command.options.map((option) => option.attributeName());
  return command
    .addOption(new Option('--merge <files...>', "play nothing, and add up shards' JSON").conflicts(playingOptions))
    .option('--threads <number>', 'worker threads', wholeNumber(1, MOST_THREADS), availableParallelism())
    .option('--json', 'print one JSON object in place of the summary')
    .option('--report <file>', 'also write an HTML report, with charts');
}

async function play(options: SimOptions): Promise<Results> {
  const shards = readShard(options.shard);
  const study = await readStudy(options);
  return { rules: rulesVersion(), study, shards, totals: await playOnThreads(study, shards, options.threads) };
}

async function merge([first, ...rest]: readonly string[]): Promise<Results> {
  let merged = await withJsonFile(first, readResults);
  for (const file of rest) merged = await withJsonFile(file, (input) => mergeResults(merged, readResults(input)));
  return merged;
}

export async function sim(args: readonly string[]): Promise<void> {
  const options = simCommand().parse(args, { from: 'user' }).opts<SimOptions>();
  try {
    const report = options.report?.trim();
    if (report !== undefined) await checkReportFile(report);
    const findings = findingsOf(await (options.merge ? merge(options.merge) : play(options)));
    console.log(options.json ? JSON.stringify(findings) : textOf(findings));
    if (report !== undefined) await writeReport(report, findings);
  } catch (error) {
    throw error instanceof InvalidInput ? new UserError(error.message) : error;
  }
}
