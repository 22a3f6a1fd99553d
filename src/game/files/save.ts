import * as v from 'valibot';
import type { Column, Meaning } from '../../components/columns.ts';
import { FIGHTER_CELLS, HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { DIFFICULTY_RULES, type DifficultyRules } from '../../rules/difficulty-rules.ts';
import { STATUSES } from '../../rules/statuses.ts';
import { indexCards, indexRelics } from '../../systems/shared/belongings.ts';
import { creatureOf, lineOf, stacksOf } from '../../systems/shared/fighters.ts';
import { indexLine } from '../../systems/shared/spawning.ts';
import { Game } from '../game.ts';
import { loadColumn, type SavedColumn, saveColumn } from './columns.ts';
import { DIFFICULTY_RULES_FORMAT } from './command-format.ts';
import { checkInvariants } from './invariants.ts';
import { fields, InvalidInput, quote, readAs } from './reading.ts';
import { seedText } from './scenario-format.ts';

const SAVE_VERSION = 1;

/** A run as a snapshot of its components. Unlike a list of commands, it outlives changes to the balance. */
export interface SavedRun {
  version: number;
  seed: string;
  /** By `Component.column`. */
  columns: Record<string, SavedColumn>;
  /** Only when the debug panel has changed them. */
  difficultyRules?: DifficultyRules;
}

const SAVE_FORMAT = fields({
  version: v.literal(
    SAVE_VERSION,
    ({ input }) => `this game reads version ${SAVE_VERSION}, and the save is version ${quote(input)}`,
  ),
  seed: seedText,
  columns: v.record(v.string(), v.unknown()),
  difficultyRules: v.optional(DIFFICULTY_RULES_FORMAT),
});

const columnsByWorld = new WeakMap<World, ReadonlyMap<string, [Column, Meaning]>>();

function savedColumns(world: World): ReadonlyMap<string, [Column, Meaning]> {
  const known = columnsByWorld.get(world);
  if (known) return known;
  const found = new Map<string, [Column, Meaning]>();
  for (const [component, columns] of Object.entries(world.components)) {
    for (const [name, column] of Object.entries(columns)) {
      const meaning = world.meanings.get(column);
      if (meaning && meaning.kind !== 'derived') found.set(`${component}.${name}`, [column, meaning]);
    }
  }
  columnsByWorld.set(world, found);
  return found;
}

/** The game must be awaiting input. */
export function saveRun({ world }: Game): SavedRun {
  const columns: SavedRun['columns'] = {};
  savedColumns(world).forEach(([column, meaning], name) => {
    columns[name] = saveColumn(column, meaning);
  });
  const { seed, difficultyRules } = world;
  const saved = { version: SAVE_VERSION, seed, columns };
  return difficultyRules === DIFFICULTY_RULES ? saved : { ...saved, difficultyRules };
}

function rebuildIndexes(world: World): void {
  for (let fighter = HERO; fighter < FIGHTER_CELLS; fighter++) {
    for (let status = 0; status < STATUSES.length; status++) {
      if (stacksOf(world, fighter, status) > 0) world.Statuses.active[fighter] |= 1 << status;
    }
  }
  indexRelics(world);
  indexCards(world);
  indexLine(world);
}

/** A later release may have taken away the move that an enemy was showing. It then starts its pattern again. */
function mendIntents(world: World): void {
  for (const enemy of lineOf(world)) {
    if (world.Intent.move[enemy] <= creatureOf(world, enemy).moves.length) continue;
    world.Intent.move[enemy] = 1;
    world.Intent.used[enemy] = 0;
  }
}

/** A save is checked here first, so that a damaged one never reaches the game that it was meant for. */
let proving: Game | undefined;

/** A column that a later release adds is absent from older saves, and so starts at zero. */
export function loadRun(input: unknown, game: Game = new Game()): Game {
  const { seed, columns, difficultyRules } = readAs(SAVE_FORMAT, input);
  proving ??= new Game();
  const { world } = proving;
  world.bytes.fill(0);
  world.seed = seed;
  world.difficultyRules = difficultyRules ?? DIFFICULTY_RULES;
  const known = savedColumns(world);
  for (const [name, saved] of Object.entries(columns)) {
    const entry = known.get(name);
    if (!entry) throw new InvalidInput(`columns.${name}`, 'is not a known field');
    loadColumn(...entry, saved, `columns.${name}`);
  }
  checkInvariants(world);
  mendIntents(world);
  rebuildIndexes(world);
  return game.copy(proving);
}
