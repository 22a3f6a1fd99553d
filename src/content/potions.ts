import { catalog, type Icon } from '../rules/catalog.ts';
import { damage, type Effect, heal } from '../rules/effects.ts';

export const POTION_KINDS = ['healing', 'damage'] as const;
export type PotionKind = (typeof POTION_KINDS)[number];

export interface Potion {
  readonly id: string;
  readonly name: string;
  readonly icon: Icon;
  readonly kind: PotionKind;
  readonly price: number;
  readonly effect: Effect;
}

const healing = (id: string, name: string, icon: Icon, price: number, share: number): Potion => ({
  id,
  name,
  icon,
  price,
  kind: 'healing',
  effect: heal(share, 'health'),
});

const damaging = (id: string, name: string, icon: Icon, price: number, share: number): Potion => ({
  id,
  name,
  icon,
  price,
  kind: 'damage',
  effect: damage(share, 'bossHealth'),
});

/** By kind, weakest first. */
export const POTIONS_BY_KIND: readonly (readonly Potion[])[] = [
  [
    healing('minor_healing', 'Minor Healing Potion', 'gi:round-potion', 10, 0.2),
    healing('normal_healing', 'Healing Potion', 'gi:health-potion', 16, 0.35),
    healing('major_healing', 'Major Healing Potion', 'gi:heart-bottle', 24, 0.5),
  ],
  [
    damaging('minor_damage', 'Minor Damage Potion', 'gi:fizzing-flask', 10, 0.1),
    damaging('normal_damage', 'Damage Potion', 'gi:bottled-bolt', 16, 0.2),
    damaging('major_damage', 'Major Damage Potion', 'gi:fire-bottle', 24, 0.35),
  ],
];

export const POTIONS = catalog(POTIONS_BY_KIND.flat());
