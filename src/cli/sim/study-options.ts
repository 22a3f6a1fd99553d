import { TRIALS } from '../../content/modes-info.ts';
import { RELICS } from '../../content/relics.ts';
import { InvalidInput, idFrom, LONGEST_SEED, quote, readAs, whole } from '../../game/index.ts';
import { OVERRIDES } from '../../lab/sim/overrides-format.ts';
import { type Shards, WHOLE_STUDY } from '../../lab/sim/results.ts';
import { BOT, HERO, MODE, MOST_RUNS, MOST_SHARDS, RELIC } from '../../lab/sim/results-format.ts';
import { type Grant, grantOf, type Setup, type Study, seedOfRun } from '../../lab/sim/study.ts';
import { withJsonFile } from '../input.ts';

/** The options that `--vs` can change. */
export const SETTINGS = ['bot', 'hero', 'mode', 'trial', 'dda', 'tuning', 'grant'] as const;
type Settings = Partial<Record<(typeof SETTINGS)[number], string>>;

export interface StudyOptions extends Settings {
  seed: string;
  runs: number;
  vs?: string[];
  relics?: string;
  relicLevel?: number;
}

const SETTING = idFrom(SETTINGS, 'a setting');
const SWITCH = idFrom(['on', 'off'], 'a switch');
const LONGEST_STUDY_SEED = LONGEST_SEED - seedOfRun('', MOST_RUNS).length;

function readWhole(text: string, highest: number, field: string): number {
  return readAs(whole(1, highest), /^\s*\d+\s*$/.test(text) ? Number(text) : text, field);
}

function readGrants(list: string, level: number | undefined, field: string): Grant[] {
  const names = list.trim().toLowerCase() === 'all' ? RELICS.ids : (list.match(/[^\s,+]+/g) ?? [list]);
  return Array.from(new Set(names.map((name) => readAs(RELIC, name, field))), (relic) => grantOf(relic, level));
}

/** `prefix` leads a setting's name in an error. */
async function readSetup(settings: Settings, relicLevel: number | undefined, prefix: string): Promise<Setup> {
  const { bot, hero, trial, dda, tuning, grant } = settings;
  const mode = readAs(MODE, settings.mode ?? (trial === undefined ? 'standard' : 'trial'), `${prefix}mode`);
  if (trial !== undefined && mode !== 'trial')
    throw new InvalidInput(`${prefix}trial`, `does not apply in ${mode} mode`);
  const chosenHero = readAs(HERO, hero, `${prefix}hero`);
  const isAdaptive = readAs(SWITCH, dda, `${prefix}dda`) === 'on';
  return {
    bot: readAs(BOT, bot, `${prefix}bot`),
    // The Daily fixes these two, and the results should say what was played.
    hero: mode === 'daily' ? 'babaylan' : chosenHero,
    mode,
    trial: mode === 'trial' ? readWhole(trial ?? '1', TRIALS.length, `${prefix}trial`) : 0,
    adaptive: isAdaptive && mode !== 'daily',
    grants: grant === undefined ? [] : readGrants(grant, relicLevel, `${prefix}grant`),
    tuning: tuning === undefined ? {} : await withJsonFile(tuning.trim(), (input) => readAs(OVERRIDES, input)),
  };
}

/** Reads "bot=expert, dda=off". A comma starts a new setting only when a name and "=" follow it. */
function readChanges(text: string): Settings {
  const changes = text.split(/,(?=[^,=]*=)/).map((change) => {
    const [name, ...value] = change.split('=');
    if (value.length === 0) throw new InvalidInput('--vs', `${quote(change)} must look like dda=off`);
    const setting = readAs(SETTING, name, '--vs');
    const tidy = value.join('=').trim();
    return [setting, setting === 'tuning' ? tidy : tidy.toLowerCase()];
  });
  return Object.fromEntries(changes);
}

async function readVariant(text: string, base: Setup, options: StudyOptions): Promise<Study['variants'][number]> {
  const changes = readChanges(text);
  const { mode, trial, tuning: _, ...shared } = options;
  // A mode and its Trial change together.
  const settings = { ...shared, ...(changes.mode || changes.trial ? {} : { mode, trial }), ...changes };
  const setup = await readSetup(settings, options.relicLevel, '--vs ');
  return {
    name: Object.entries(changes)
      .map((change) => change.join('='))
      .join(', '),
    // The study's own overrides are not read again, since they may have come from standard input.
    setup: changes.tuning === undefined ? { ...setup, tuning: base.tuning } : setup,
  };
}

export async function readStudy(options: StudyOptions): Promise<Study> {
  const { runs, relics, relicLevel } = options;
  const seed = options.seed.trim();
  if (seed.length > LONGEST_STUDY_SEED)
    throw new InvalidInput('--seed', `must have at most ${LONGEST_STUDY_SEED} characters, not ${seed.length}`);
  const setup = await readSetup(options, relicLevel, '--');
  const variants = [];
  for (const text of options.vs ?? []) variants.push(await readVariant(text, setup, options));
  return {
    seed,
    runs,
    setup,
    variants,
    relics: relics === undefined ? [] : readGrants(relics, relicLevel, '--relics'),
  };
}

export function readShard(text: string | undefined): Shards {
  if (text === undefined) return WHOLE_STUDY;
  const [shard, of] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.slice(1).map(Number) ?? [];
  if (shard >= 1 && shard <= of && of <= MOST_SHARDS) return { held: [shard], of };
  throw new InvalidInput('--shard', `must be I/N, with I from 1 to N and N up to ${MOST_SHARDS}, not ${quote(text)}`);
}
