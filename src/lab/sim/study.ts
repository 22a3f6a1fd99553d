import { RELICS } from '../../content/relics.ts';
import { chapterOf, FINAL_LEVEL, floorOf, type RunOptions } from '../../game/index.ts';
import type { BotId } from '../bots.ts';
import type { Overrides } from './overrides.ts';

/** A relic handed to the hero as she arrives on a level. */
export interface Grant {
  readonly relic: string;
  readonly level: number;
}

/** Who plays, and under what rules. */
export interface Setup extends Omit<RunOptions, 'seed'> {
  readonly bot: BotId;
  readonly grants?: readonly Grant[];
  readonly tuning?: Overrides;
}

/** One setup and the changes to it that are tried on the same seeds. */
export interface Study {
  readonly seed: string;
  /** In all shards together. */
  readonly runs: number;
  readonly setup: Setup;
  readonly variants: readonly { readonly name: string; readonly setup: Setup }[];
  /** Each is tried alone. */
  readonly relics: readonly Grant[];
}

/** A run's seed depends on nothing but its number, so it does not matter which thread or machine plays it. */
export function seedOfRun(seed: string, run: number): string {
  return `${seed} ${run}`;
}

/** Without a level, a relic comes when its act opens: the earliest that a player could find it. */
export function grantOf(relic: string, level?: number): Grant {
  const { act } = RELICS.all[RELICS.code(relic)];
  let opening = 1;
  while (opening < FINAL_LEVEL && chapterOf(floorOf(opening)) < act) opening++;
  return { relic, level: level ?? opening };
}
