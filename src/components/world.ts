import { addComponents, addEntity, createWorld, Not, query } from 'bitecs';
import { LARGEST_DECK } from '../rules/cards.ts';
import { DIFFICULTY_RULES, type DifficultyRules } from '../rules/difficulty-rules.ts';
import type { GameEvent } from '../rules/game-events.ts';
import { MOST_RELIC_SLOTS } from '../rules/run.ts';
import { type BelongingComponents, belongingComponents } from './belongings.ts';
import { type Column, ColumnBuffer, type Meaning } from './columns.ts';
import { FIRST_CARD, HERO_AURA, MONSTER_SLOTS } from './entities.ts';
import { type FightComponents, fightComponents } from './fight.ts';
import { type FighterComponents, fighterComponents } from './fighters.ts';
import { clearPending, Pending } from './pending.ts';
import { type RunComponents, runComponents } from './run.ts';

type Components = FighterComponents & BelongingComponents & FightComponents & RunComponents;

export interface World extends Components {
  /** The whole state of a run, random streams included. */
  readonly bytes: Uint8Array;
  /** Every component by name, for the code that treats them all alike: saves and the inspector. */
  readonly components: Readonly<Record<string, Readonly<Record<string, Column>>>>;
  readonly meanings: ReadonlyMap<Column, Meaning>;
  /** Queries, run once: no entity is ever added or removed afterwards. */
  monsters: readonly number[];
  relics: readonly number[];
  cards: readonly number[];
  readonly pending: Pending;
  seed: string;
  difficultyRules: DifficultyRules;
  /** Where events go. With none, nothing is allocated for them. */
  log: GameEvent[] | null;
  /** In a forecast, chance takes its worst case instead of giving away the dice. */
  isForecast: boolean;
  /** The steps of the systems that the debug panel has switched off. */
  disabledSteps: number;
}

class Component {}

/** V8 remembers what type each field of an instance holds. In a literal it does not, and checks at every read. */
function asInstances(components: Components): Components {
  const instances = Object.entries(components).map(([name, columns]) => [
    name,
    Object.assign(new Component(), columns),
  ]);
  return Object.fromEntries(instances);
}

function spawn(world: World, count: number, components: object[]): void {
  for (let made = 0; made < count; made++) addComponents(world, addEntity(world), components);
}

export function createGameWorld(): World {
  const buffer = new ColumnBuffer();
  const components = asInstances({
    ...fighterComponents(buffer),
    ...belongingComponents(buffer),
    ...fightComponents(buffer),
    ...runComponents(buffer),
  });
  const world = createWorld<World>({
    bytes: buffer.bytes(),
    components,
    meanings: buffer.meanings,
    monsters: [],
    relics: [],
    cards: [],
    seed: '',
    difficultyRules: DIFFICULTY_RULES,
    log: null,
    isForecast: false,
    disabledSteps: 0,
    // Not first, because V8 gives each object that opens with a spread a shape of its own, and then every read is slow.
    ...components,
    pending: new Pending(),
  });

  const { Health, Statuses, Enemy, Intent, Boss, Relic, Aura, Card, ...heroOnly } = components;
  spawn(world, 1, [Health, Statuses, ...Object.values(heroOnly)]);
  spawn(world, 1, [Health, Statuses, Enemy, Intent, Boss]);
  spawn(world, MONSTER_SLOTS, [Health, Statuses, Enemy, Intent]);
  spawn(world, MOST_RELIC_SLOTS, [Relic]);
  spawn(world, FIRST_CARD - HERO_AURA, [Aura]);
  spawn(world, LARGEST_DECK, [Card]);

  world.monsters = Array.from(query(world, [Enemy, Not(Boss)]));
  world.relics = Array.from(query(world, [Relic]));
  world.cards = Array.from(query(world, [Card]));
  return world;
}

/** Makes `into` the same run as `from`, which must be awaiting input. */
export function copyWorld(into: World, from: World): void {
  into.bytes.set(from.bytes);
  into.seed = from.seed;
  into.difficultyRules = from.difficultyRules;
  clearPending(into.pending);
}
