import {
  dailySeed,
  type HeroId,
  LONGEST_SEED,
  MODE_IDS,
  type ModeId,
  type Profile,
  type RunOptions,
  unlockedHeroes,
} from '../../game/index.ts';
import type { Settings } from '../../storage/settings.ts';
import { takeSeed } from './next-seed.ts';

export interface Choice {
  hero: HeroId;
  mode: ModeId;
  trial: number;
  adaptive: boolean;
}

/** The last hero and mode, as far as the profile allows them. */
export function choiceOf(settings: Settings, profile: Profile): Choice {
  const isOpen = (mode: ModeId): boolean => mode !== 'trial' || profile.highestTrial > 0;
  const mode = MODE_IDS.find((id) => id === settings.mode && isOpen(id)) ?? 'standard';
  const heroes = unlockedHeroes(profile);
  return {
    mode,
    hero: heroes.find((id) => id === settings.hero && mode !== 'daily') ?? heroes[0],
    trial: Math.max(1, Math.min(Math.floor(settings.trial), profile.highestTrial)),
    adaptive: settings.adaptive && mode !== 'daily',
  };
}

export function optionsFor({ trial, ...choice }: Choice): RunOptions {
  const seed = choice.mode === 'daily' ? dailySeed(new Date().toISOString()) : takeSeed(LONGEST_SEED);
  return choice.mode === 'trial' ? { ...choice, seed, trial } : { ...choice, seed };
}
