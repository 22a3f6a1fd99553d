import { HERO, HERO_AURA, NOBODY } from '../components/entities.ts';
import { clearPending } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { AURAS } from '../content/auras.ts';
import { PLAIN } from '../content/enchantments.ts';
import { HEROES } from '../content/heroes.ts';
import { TRIALS } from '../content/modes-info.ts';
import { TUNING } from '../content/tuning.ts';
import { DIFFICULTY_RULES } from '../rules/difficulty-rules.ts';
import { seedStreams } from '../rules/random.ts';
import type { HeroId } from '../rules/run.ts';
import { HERO_IDS, MODE_IDS, Mode, type ModeId } from '../rules/run.ts';
import { addCard, setAura } from '../systems/shared/belongings.ts';
import { queueEffects } from '../systems/shared/effects.ts';
import { heroOf } from '../systems/shared/fighters.ts';
import { gainLevel } from '../systems/shared/levels.ts';

export interface RunOptions {
  readonly seed: string;
  /** The Daily is always the Babaylan's, so that everyone plays the same run. */
  readonly hero?: HeroId;
  readonly mode?: ModeId;
  /** From 1 to 10. It counts only in `trial` mode. */
  readonly trial?: number;
  /** Whether difficulty adjusts. It does by default, and never in the Daily. */
  readonly adaptive?: boolean;
}

/** Wipes the world and makes a hero with no deck and no gift, who has not yet set foot on a level. */
export function resetWorld(
  world: World,
  { seed, hero = 'babaylan', mode = 'standard', trial = 1, adaptive = true }: RunOptions,
): void {
  if (!HERO_IDS.includes(hero)) throw new RangeError(`There is no hero "${hero}".`);
  if (!MODE_IDS.includes(mode)) throw new RangeError(`There is no mode "${mode}".`);
  if (mode === 'trial' && TRIALS[trial - 1] === undefined)
    throw new RangeError(`Trials run from 1 to ${TRIALS.length}.`);
  const { Progress } = world;
  world.bytes.fill(0);
  clearPending(world.pending);
  world.seed = seed;
  world.difficultyRules = DIFFICULTY_RULES;
  seedStreams(world.Random.streams, seed);
  Progress.mode[HERO] = Mode[mode];
  Progress.hero[HERO] = mode === 'daily' ? 0 : HERO_IDS.indexOf(hero);
  Progress.trial[HERO] = mode === 'trial' ? trial : 0;
  world.Difficulty.enabled[HERO] = adaptive && mode !== 'daily' ? 1 : 0;
  world.Inventory.charges[HERO] = TUNING.startingCharges;
}

export function dealStartingDeck(world: World): void {
  for (const face of HEROES[heroOf(world).id].deck) addCard(world, face, PLAIN);
}

/** The hero must be on a level already, since what she starts with may change her HP. */
export function bestowGift(world: World): void {
  const { gift, startsWith } = HEROES[heroOf(world).id];
  setAura(world, HERO_AURA, AURAS.code(gift.id));
  queueEffects(world, startsWith, HERO, NOBODY);
}

/** Leaves the steps that open the first fight. */
export function beginRun(world: World, options: RunOptions): void {
  resetWorld(world, options);
  dealStartingDeck(world);
  gainLevel(world, 1);
  bestowGift(world);
}
