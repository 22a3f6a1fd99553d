import { baleteGrove } from './balete-grove.ts';
import { biringan } from './biringan.ts';
import { bloodMoonBarrio } from './blood-moon-barrio.ts';
import { devouredSky } from './devoured-sky.ts';
import { frozenStair } from './frozen-stair.ts';
import { hangingCoffins } from './hanging-coffins.ts';
import { kanlaonsThroat } from './kanlaons-throat.ts';
import { lastThrone } from './last-throne.ts';
import { pitsOfKasanaan } from './pits-of-kasanaan.ts';
import { sunlessSea } from './sunless-sea.ts';
import type { Theme } from './theme.ts';

export const THEMES: readonly Theme[] = [
  baleteGrove,
  hangingCoffins,
  kanlaonsThroat,
  bloodMoonBarrio,
  pitsOfKasanaan,
  frozenStair,
  biringan,
  sunlessSea,
  devouredSky,
  lastThrone,
];

/** Themes are numbered from 1, and start again after the last. */
export function themeFor(number: number): Theme {
  return THEMES[(number - 1) % THEMES.length] ?? THEMES[0];
}
