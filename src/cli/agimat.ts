#!/usr/bin/env node
import { program } from 'commander';
import { description, version } from '../../package.json';
import { entriesOf, Game, playScenario, scenarioResult, scoreFightLog } from '../game/index.ts';
import { UserError, withJsonFile } from './input.ts';
import { wholeNumber } from './options.ts';
import { describeReplay } from './replay.ts';

const DEFAULT_PORT = 4646;
const FILE_HELP = 'a JSON file, or - for standard input';

/** Nothing is printed until every entry has been read and played, so a bad file gives an error and no half result. */
function printLines(lines: readonly string[]): void {
  for (const line of lines) process.stdout.write(`${line}\n`);
}

function playScenarios(input: unknown): string[] {
  const game = new Game();
  return entriesOf(input).map(([entry, field]) =>
    JSON.stringify(scenarioResult(game, playScenario(game, entry, field))),
  );
}

program
  .name('agimat')
  .description(`${description}.\nWith no command, serves the game on this computer.`)
  .version(version);
program.showSuggestionAfterError(false).enablePositionalOptions();

program
  .option('--port <number>', 'the port to listen on; 0 picks a free one', wholeNumber(0, 65_535), DEFAULT_PORT)
  .option('--no-open', 'do not open a browser')
  .allowExcessArguments()
  .action(async (options) => {
    if (program.args.length > 0) throw new UserError(`there is no command "${program.args[0]}". See agimat --help.`);
    await (await import('./serve.ts')).serve(options);
  });

program
  .command('scenario')
  .description('play set-up fights and print one JSON line for each')
  .argument('<file>', FILE_HELP)
  .allowExcessArguments(false)
  .action(async (file: string) => printLines(await withJsonFile(file, playScenarios)));

program
  .command('dda')
  .description('feed fight metrics to the difficulty system and print each update as a JSON line')
  .argument('<file>', FILE_HELP)
  .allowExcessArguments(false)
  .action(async (file: string) =>
    printLines((await withJsonFile(file, scoreFightLog)).map((report) => JSON.stringify(report))),
  );

program
  .command('replay')
  .description('check a replay, or the one in a bug report, and print how it ends as a JSON line')
  .argument('<file>', FILE_HELP)
  .allowExcessArguments(false)
  .action(async (file: string) => printLines([await withJsonFile(file, describeReplay)]));

// Its options name the bots, so it declares them itself, once it is wanted.
program
  .command('sim')
  .description('have bots play whole runs, and print a summary or write a report')
  .helpOption(false)
  .allowUnknownOption()
  .action(async (_, { args }) => (await import('./sim/command.ts')).sim(args));

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof UserError)) throw error;
  console.error(`agimat: ${error.message}`);
  process.exitCode = 1;
}
