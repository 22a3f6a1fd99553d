import * as v from 'valibot';
import { TRIALS } from '../../content/modes-info.ts';
import type { Command } from '../../rules/commands.ts';
import { HERO_IDS, MODE_IDS } from '../../rules/run.ts';
import { Game } from '../game.ts';
import type { RunOptions } from '../new-run.ts';
import { COMMAND_FORMAT } from './command-format.ts';
import { fingerprint, rulesVersion } from './fingerprint.ts';
import { formatOf, type Header, readFile } from './header.ts';
import { fields, InvalidInput, listOf, quote, whole } from './reading.ts';
import { saveRun } from './save.ts';
import { MOST_COMMANDS, seedText } from './scenario-format.ts';

export const REPLAY_HEADER: Header = { format: 'agimat-replay', version: 1 };
export const BUG_REPORT_HEADER: Header = { format: 'agimat-bug-report', version: 1 };

const WHY_IT_DRIFTS = 'the replay has been altered or was made under other rules';

/** How a run began, and all that has been done in it. */
export interface Recording {
  readonly rules: string;
  readonly options: RunOptions;
  readonly commands: Command[];
}

export interface Replay extends Header, Recording {
  /** Of the whole state after the last command. */
  readonly checksum: string;
}

const RECORDING_FIELDS = {
  rules: v.string(),
  options: fields({
    seed: seedText,
    hero: v.optional(v.picklist(HERO_IDS)),
    trial: v.optional(whole(1, TRIALS.length)),
    mode: v.optional(v.picklist(MODE_IDS)),
    adaptive: v.optional(v.boolean()),
  } satisfies Record<keyof RunOptions, v.GenericSchema>),
  commands: listOf(COMMAND_FORMAT, 0, MOST_COMMANDS),
};

export const RECORDING_FORMAT: v.GenericSchema<unknown, Recording> = fields(RECORDING_FIELDS);

export function startRecording(options: RunOptions): Recording {
  return { rules: rulesVersion(), options, commands: [] };
}

export function checksumOf(game: Game): string {
  return fingerprint(JSON.stringify(saveRun(game)));
}

/** The game just before the command at `index`. With the number of commands, it is the game at the end. */
export function gameBefore({ options, commands }: Recording, index: number, game: Game = new Game()): Game {
  game.startQuietly(options);
  for (let at = 0; at < index; at++) {
    const objection = game.whyIllegal(commands[at]);
    if (objection !== null) throw new InvalidInput(`commands[${at}]`, `${objection}, so ${WHY_IT_DRIFTS}`);
    game.submitQuietly(commands[at]);
  }
  return game;
}

/** `game` is where the recording has led. */
export function sealReplay({ rules, options, commands }: Recording, game: Game): Replay {
  return { ...REPLAY_HEADER, rules, options, checksum: checksumOf(game), commands: [...commands] };
}

/** Reads a replay, or the one in a bug report, and plays it through. One that would go differently here is refused. */
export function checkReplay(file: unknown): { replay: Replay; end: Game } {
  const isReport = formatOf(file) === BUG_REPORT_HEADER.format;
  const input = isReport ? readFile(BUG_REPORT_HEADER, { replay: v.looseObject({}) }, file).replay : file;
  // Other rules may have other heroes and commands, and that would be a confusing reason to give.
  const { rules } = readFile(REPLAY_HEADER, { rules: v.string() }, input);
  if (rules !== rulesVersion()) {
    const cause = `this replay was made under other rules (${quote(rules)}, and this game has "${rulesVersion()}")`;
    throw new InvalidInput('rules', `${cause}, so it would not play out the same`);
  }
  const replay = { ...REPLAY_HEADER, ...readFile(REPLAY_HEADER, { ...RECORDING_FIELDS, checksum: v.string() }, input) };
  const end = gameBefore(replay, replay.commands.length);
  if (checksumOf(end) !== replay.checksum)
    throw new InvalidInput('checksum', `the run does not end as recorded, so ${WHY_IT_DRIFTS}`);
  return { replay, end };
}
