import { catalog, type Icon } from '../rules/catalog.ts';
import { block, charges, damage, discards, type Effect, gain, heal, inflict, to } from '../rules/effects.ts';

/** The kinds that come in three qualities, and that a boss offers. */
export const POTION_KINDS = ['healing', 'damage'] as const;
export type BossPotionKind = (typeof POTION_KINDS)[number];
/** A utility potion can be used at any point in a fight, and only then. */
export type PotionKind = BossPotionKind | 'utility';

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

const utility = (id: string, name: string, icon: Icon, price: number, effect: Effect): Potion => ({
  id,
  name,
  icon,
  price,
  kind: 'utility',
  effect,
});

export const UTILITY_POTIONS: readonly Potion[] = [
  utility('tuba', 'Tuba', 'gi:coconuts', 14, gain('strength', 4)),
  utility('lambanog', 'Lambanog', 'gi:brandy-bottle', 20, gain('focus', 1)),
  utility('salabat', 'Salabat', 'gi:teapot', 12, gain('regeneration', 6)),
  utility('barako', 'Kapeng Barako', 'gi:coffee-cup', 12, discards(3)),
  utility('lana', 'Blessed Oil', 'gi:magic-potion', 14, block(0.35, 'health')),
  utility('kamangyan', 'Kamangyan Smoke', 'gi:smoke-bomb', 14, charges(2)),
  utility('sukang_sili', 'Sukang Sili', 'gi:chili-pepper', 16, to('foes', inflict('vulnerable', 2))),
  utility('pampatulog', 'Sleeping Draught', 'gi:sleepy', 20, to('foes', inflict('stun', 1))),
];

export const POTIONS = catalog([...POTIONS_BY_KIND.flat(), ...UTILITY_POTIONS]);
