import { RELICS } from '../../content/relics.ts';
import {
  chapterOf,
  FEWEST_RELIC_SLOTS,
  floorOf,
  LEVELS_PER_FLOOR,
  MOST_RELIC_SLOTS,
  type RunOptions,
} from '../../game/index.ts';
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

/** The boss that opens the last slot. After it, a good player has no room for a gift. */
const LAST_LEVEL_WITH_ROOM = (MOST_RELIC_SLOTS - FEWEST_RELIC_SLOTS) * LEVELS_PER_FLOOR;

/** Without a level, a relic comes when its act opens, the earliest that a player could find it, or while it still fits. */
export function grantOf(relic: string, level?: number): Grant {
  const { act } = RELICS.all[RELICS.code(relic)];
  let opening = 1;
  while (opening < LAST_LEVEL_WITH_ROOM && chapterOf(floorOf(opening)) < act) opening++;
  return { relic, level: level ?? opening };
}
