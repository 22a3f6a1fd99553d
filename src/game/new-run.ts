import { HERO } from '../components/entities.ts';
import { clearPending } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { PLAIN } from '../content/enchantments.ts';
import { TUNING } from '../content/tuning.ts';
import { FACE_IDS } from '../rules/cards.ts';
import { DIFFICULTY_RULES } from '../rules/difficulty-rules.ts';
import { seedStreams } from '../rules/random.ts';
import { Mode, type ModeId } from '../rules/run.ts';
import { addCard } from '../systems/shared/belongings.ts';
import { gainLevel } from '../systems/shared/levels.ts';

export interface RunOptions {
  readonly seed: string;
  readonly mode?: ModeId;
  /** Whether difficulty adjusts. It does by default. */
  readonly adaptive?: boolean;
}

/** Wipes the world and makes a hero with no deck, who has not yet set foot on a level. */
export function resetWorld(world: World, { seed, mode = 'standard', adaptive = true }: RunOptions): void {
  world.bytes.fill(0);
  clearPending(world.pending);
  world.seed = seed;
  world.difficultyRules = DIFFICULTY_RULES;
  seedStreams(world.Random.streams, seed);
  world.Progress.mode[HERO] = Mode[mode];
  world.Difficulty.enabled[HERO] = adaptive ? 1 : 0;
  world.Inventory.charges[HERO] = TUNING.startingCharges;
}

export function dealStartingDeck(world: World): void {
  for (let face = 0; face < FACE_IDS.length; face++) addCard(world, face, PLAIN);
}

/** Leaves the steps that open the first fight. */
export function beginRun(world: World, options: RunOptions): void {
  resetWorld(world, options);
  dealStartingDeck(world);
  gainLevel(world, 1);
}
