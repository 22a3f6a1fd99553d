import * as v from 'valibot';
import type { Column, Meaning } from '../../components/columns.ts';
import { FIGHTER_CELLS, HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { copyWorld, createGameWorld } from '../../components/world.ts';
import { TRIALS } from '../../content/modes-info.ts';
import { DEEPEST_LEVEL } from '../../rules/levels.ts';
import { STATUSES } from '../../rules/statuses.ts';
import { indexCards, indexRelics } from '../../systems/shared/belongings.ts';
import { stacksOf } from '../../systems/shared/fighters.ts';
import { indexTraits } from '../../systems/shared/spawning.ts';
import { Game } from '../game.ts';
import { loadColumn, type SavedColumn, saveColumn } from './columns.ts';
import { fields, InvalidInput, readAs } from './reading.ts';
import { seedText } from './scenario-format.ts';

export const SAVE_VERSION = 1;

/** A run as a snapshot of its components. Unlike a list of commands, it outlives changes to the balance. */
export interface SavedRun {
  version: number;
  seed: string;
  /** By `Component.column`. */
  columns: Record<string, SavedColumn>;
}

const SAVE_FORMAT = fields({
  version: v.literal(
    SAVE_VERSION,
    ({ input }) => `this game reads version ${SAVE_VERSION}, and the save is version ${input}`,
  ),
  seed: seedText,
  columns: v.record(v.string(), v.unknown()),
});

function savedColumns(world: World): Map<string, [Column, Meaning]> {
  const found = new Map<string, [Column, Meaning]>();
  for (const [component, columns] of Object.entries(world.components)) {
    for (const [name, column] of Object.entries(columns)) {
      const meaning = world.meanings.get(column);
      if (meaning && meaning.kind !== 'derived') found.set(`${component}.${name}`, [column, meaning]);
    }
  }
  return found;
}

/** The game must be awaiting input. */
export function saveRun({ world }: Game): SavedRun {
  const columns = Array.from(savedColumns(world), ([name, [column, meaning]]) => [name, saveColumn(column, meaning)]);
  return { version: SAVE_VERSION, seed: world.seed, columns: Object.fromEntries(columns) };
}

function rebuildIndexes(world: World): void {
  for (let fighter = HERO; fighter < FIGHTER_CELLS; fighter++) {
    for (let status = 0; status < STATUSES.length; status++) {
      if (stacksOf(world, fighter, status) > 0) world.Statuses.active[fighter] |= 1 << status;
    }
  }
  indexRelics(world);
  indexCards(world);
  indexTraits(world);
}

/** A save is read into this first, so that a damaged one harms no game. */
let staging: World | undefined;

/** A column that a later release adds is absent from older saves, and so starts at zero. */
export function loadRun(input: unknown, game: Game = new Game()): Game {
  const { seed, columns } = readAs(SAVE_FORMAT, input);
  staging ??= createGameWorld();
  const world = staging;
  world.seed = seed;
  world.bytes.fill(0);
  const known = savedColumns(world);
  for (const [name, saved] of Object.entries(columns)) {
    const entry = known.get(name);
    if (!entry) throw new InvalidInput(`columns.${name}`, 'is not a known field');
    loadColumn(...entry, saved, `columns.${name}`);
  }
  const { level, trial } = world.Progress;
  if (level[HERO] < 1 || level[HERO] > DEEPEST_LEVEL)
    throw new InvalidInput('columns.Progress.level', `must be from 1 to ${DEEPEST_LEVEL}`);
  if (trial[HERO] > TRIALS.length) throw new InvalidInput('columns.Progress.trial', `must be at most ${TRIALS.length}`);
  rebuildIndexes(world);
  copyWorld(game.world, world);
  return game;
}
