import { program } from 'commander';
import { description, version } from '../../package.json';
import { entriesOf, Game, playScenario, scenarioResult, scoreFightLog } from '../game/index.ts';
import { UserError, withJsonFile } from './input.ts';
import { wholeNumber } from './options.ts';
import { replayResult } from './replay.ts';

const DEFAULT_PORT = 4646;

/** Nothing is printed until every entry has been read and played, so a bad file gives an error and no half result. */
function addFileCommand(name: string, summary: string, resultsOf: (input: unknown) => readonly object[]): void {
  program
    .command(name)
    .description(summary)
    .argument('<file>', 'a JSON file, or - for standard input')
    .allowExcessArguments(false)
    .action(async (file: string) => {
      for (const result of await withJsonFile(file, resultsOf)) process.stdout.write(`${JSON.stringify(result)}\n`);
    });
}

function playScenarios(input: unknown): object[] {
  const game = new Game();
  return entriesOf(input).map(([entry, field]) => scenarioResult(game, playScenario(game, entry, field)));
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

addFileCommand('scenario', 'play set-up fights and print one JSON line for each', playScenarios);
addFileCommand(
  'dda',
  'feed fight metrics to the difficulty system and print each update as a JSON line',
  scoreFightLog,
);
addFileCommand(
  'replay',
  'check a replay, or the one in a bug report, and print how it ends as a JSON line',
  (input) => [replayResult(input)],
);

// Its options name the bots, so it declares them itself, once it is wanted.
program
  .command('sim')
  .description('have bots play whole runs, and print a summary or write a report')
  .helpOption(false)
  .allowUnknownOption()
  .action(async (_, { args }) => (await import('./sim/command.ts')).sim(args));

// A reader such as `head` may close the pipe once it has seen enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

program.parseAsync().catch((error) => {
  if (!(error instanceof UserError)) throw error;
  console.error(`agimat: ${error.message}`);
  process.exitCode = 1;
});
