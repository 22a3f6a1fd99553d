import type { Icon } from '../../rules/catalog.ts';
import type { Rule, Rulebook } from '../../rules/triggers.ts';
import { hasEffect, rulebook } from '../../rules/triggers.ts';

export const RARITIES = ['common', 'uncommon', 'rare'] as const;
export type Rarity = (typeof RARITIES)[number];

interface RelicEntry {
  readonly name: string;
  /** The chapter from which it is offered. */
  readonly act: number;
  readonly rarity: Rarity;
  readonly icon: Icon;
  readonly lore: string;
  readonly rules: readonly Rule[];
}

export interface Relic extends Omit<RelicEntry, 'rules'> {
  readonly id: string;
  readonly rulebook: Rulebook;
  readonly grows: boolean;
  readonly mirrors: boolean;
}

export function relic(id: string, { name, act, rarity, icon, lore, rules }: RelicEntry): Relic {
  const book = rulebook(rules);
  return {
    id,
    name,
    act,
    rarity,
    icon,
    lore,
    rulebook: book,
    grows: hasEffect(book, 'grow'),
    mirrors: hasEffect(book, 'mirror'),
  };
}
