import type { Icon } from '../rules/catalog.ts';
import type { Rule, Rulebook } from '../rules/triggers.ts';
import { rulebook } from '../rules/triggers.ts';

/** Rules that act on the hero's side and take no relic slot. They are worded to her, as a relic's are. */
export interface Aura {
  readonly id: string;
  readonly name: string;
  readonly icon: Icon;
  readonly lore: string;
  readonly rulebook: Rulebook;
}

export function aura(id: string, name: string, icon: Icon, lore: string, rules: readonly Rule[]): Aura {
  return { id, name, icon, lore, rulebook: rulebook(rules) };
}
