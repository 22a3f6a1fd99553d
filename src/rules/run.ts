import { codesOf } from './catalog.ts';

/** What the game is waiting for. */
export const PHASE_IDS = [
  'fight',
  'map',
  'reward',
  'relicChoice',
  'shop',
  'campfire',
  'event',
  'bossReward',
  'potionSwap',
  'restArea',
  'victory',
  'defeat',
] as const;
export type PhaseId = (typeof PHASE_IDS)[number];
export const Phase = codesOf(PHASE_IDS);

export const ROOM_IDS = ['none', 'fight', 'elite', 'boss', 'event', 'shop', 'campfire', 'treasure'] as const;
export type RoomId = (typeof ROOM_IDS)[number];
export const Room = codesOf(ROOM_IDS);

export const MAP_LANES = 4;
export const MOST_FIGHTS_ON_A_ROUTE = 6;

export const MODE_IDS = ['standard', 'story', 'trial', 'daily'] as const;
export type ModeId = (typeof MODE_IDS)[number];
export const Mode = codesOf(MODE_IDS);

export const HERO_IDS = ['babaylan', 'mandirigma', 'manlalakbay'] as const;
export type HeroId = (typeof HERO_IDS)[number];

export const BASE_MAX_HP = 150;
export const DISCARDS_PER_FIGHT = 3;
export const POTION_SLOTS = 3;
export const FEWEST_RELIC_SLOTS = 6;
export const MOST_RELIC_SLOTS = 12;
/** Interest compounds, and over 500 levels it would otherwise overflow its column. */
export const MOST_GINTO = 1e9;
export const MOST_DODGE_PERCENT = 50;
/** From this second wind of one fight on, each costs every enemy a share of its max HP. */
export const WEARINESS = { fromSecondWind: 3, share: 0.25 };
export const LONGEST_SEED = 200;
