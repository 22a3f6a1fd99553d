import { catalog } from '../rules/catalog.ts';
import { AFFLICTION_RELICS, FORTRESS_RELICS } from './relics/attrition.ts';
import { COURT_RELICS, PATIENCE_RELICS } from './relics/court.ts';
import { FIRST_ACT_RELICS } from './relics/first-act.ts';
import { CRAFT_RELICS, WEALTH_RELICS } from './relics/fortune.ts';
import type { Relic } from './relics/relic.ts';
import { FLUSH_RELICS, STRAIGHT_RELICS } from './relics/shapes.ts';
import { CURSED_RELICS, SPECIAL_RELICS } from './relics/spirit.ts';

export { RARITIES, type Rarity, type Relic } from './relics/relic.ts';

/** The later acts' relics, by the build that they serve. */
export const BUILDS: Readonly<Record<string, readonly Relic[]>> = {
  Flushes: FLUSH_RELICS,
  Straights: STRAIGHT_RELICS,
  Court: COURT_RELICS,
  Patience: PATIENCE_RELICS,
  Fortress: FORTRESS_RELICS,
  Affliction: AFFLICTION_RELICS,
  Wealth: WEALTH_RELICS,
  Craft: CRAFT_RELICS,
  Specials: SPECIAL_RELICS,
  Curses: CURSED_RELICS,
};

export const RELICS = catalog([...FIRST_ACT_RELICS, ...Object.values(BUILDS).flat()]);
