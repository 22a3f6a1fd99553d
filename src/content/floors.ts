import { catalog } from '../rules/catalog.ts';
import { floorOf, themeOf } from '../rules/levels.ts';
import type { Aura } from './aura.ts';
import * as bosses from './creatures/bosses.ts';
import { type Creature, DUMMY } from './creatures/creature.ts';
import type { Family } from './creatures/family.ts';
import * as lower from './creatures/lower-floors.ts';
import * as minions from './creatures/minions.ts';
import * as upper from './creatures/upper-floors.ts';
import * as effects from './floor-effects.ts';

export interface Floor {
  readonly name: string;
  readonly boss: Creature;
  readonly bossHp: number;
  readonly bossDamage: number;
  readonly family: Family;
  readonly minion: Creature;
  readonly effect: Aura;
}

function floor(
  name: string,
  boss: Creature,
  bossHp: number,
  bossDamage: number,
  family: Family,
  minion: Creature,
  effect: Aura,
): Floor {
  return { name, boss, bossHp, bossDamage, family, minion, effect };
}

export const FLOORS: readonly Floor[] = [
  floor('Balete Grove', bosses.GOBLIN_KING, 200, 15, upper.GROVE, minions.GOBLIN, effects.SHELTERING_ROOTS),
  floor(
    'The Hanging Coffins',
    bosses.ANCIENT_LICH,
    650,
    45,
    upper.COFFINS,
    minions.BONE_SERVANT,
    effects.WATCHFUL_DEAD,
  ),
  floor("Kanlaon's Throat", bosses.DRAGON_LORD, 1_800, 110, upper.VOLCANO, minions.WHELP, effects.RISING_HEAT),
  floor('The Blood Moon Barrio', bosses.VAMPIRE_COUNT, 4_200, 230, upper.BARRIO, minions.BLOOD_BAT, effects.BLOOD_MOON),
  floor('The Pits of Kasanaan', bosses.DEMON_PRINCE, 8_500, 450, upper.PITS, minions.IMP, effects.THE_TOLL),
  floor('The Frozen Stair', bosses.FROST_TITAN, 15_000, 800, lower.STAIR, minions.RIMELING, effects.KILLING_FROST),
  floor('Biringan', bosses.SHADOW_ARCHON, 24_000, 1_300, lower.CITY, minions.SHADE, effects.GLAMOUR),
  floor('The Sunless Sea', bosses.VOID_TITAN, 38_000, 2_000, lower.SEA, minions.VOIDLING, effects.TURNING_TIDE),
  floor('The Devoured Sky', bosses.REALITY_EATER, 58_000, 3_000, lower.SKY, minions.VOIDLING, effects.FALLING_STARS),
  floor('The Last Throne', bosses.THE_UNDYING, 85_000, 4_500, lower.THRONE, minions.BONE_SERVANT, effects.NOTHING_ENDS),
];

export function floorAt(level: number): Floor {
  return FLOORS[themeOf(floorOf(level)) - 1];
}

export const CREATURES = catalog<Creature>([
  DUMMY,
  ...new Set(FLOORS.flatMap(({ boss, family, minion }) => [...family.monsters, family.elite, minion, boss])),
]);
