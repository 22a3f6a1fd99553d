import type { Icon } from '../../rules/catalog.ts';
import type { Effect } from '../../rules/effects.ts';

export interface Choice {
  readonly id: string;
  readonly label: string;
  readonly icon: Icon;
  readonly price?: number;
  readonly effects?: readonly Effect[];
  /** The id of a good to offer next, or `relics` or `rareRelics` for a choice of them. */
  readonly leadsTo?: string;
}

/** A room with a short scene and a trade. Walking on is always allowed. */
export interface Encounter {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly puppet: string;
  readonly choices: readonly Choice[];
}
