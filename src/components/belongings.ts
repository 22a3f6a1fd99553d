import { AURAS } from '../content/auras.ts';
import { ENCHANTMENTS } from '../content/enchantments.ts';
import { POTIONS } from '../content/potions.ts';
import { RELICS } from '../content/relics.ts';
import { FACE_IDS } from '../rules/cards.ts';
import { MARK_IDS } from '../rules/marks.ts';
import { HAND_IDS } from '../rules/poker.ts';
import { POTION_SLOTS } from '../rules/run.ts';
import { STATUS_IDS } from '../rules/statuses.ts';
import { TRIGGER_IDS } from '../rules/triggers.ts';
import { type Arena, codes, DERIVED, lanes } from './columns.ts';
import { AURA_CELLS, CARD_CELLS, HERO_CELLS, RELIC_CELLS } from './entities.ts';

export type BelongingComponents = ReturnType<typeof belongingComponents>;

/** What the hero carries from fight to fight. Relics and cards fill their pools from the first entity up. */
export function belongingComponents(arena: Arena) {
  return {
    Relic: {
      kind: arena.column(Uint8Array, RELIC_CELLS, codes(RELICS.ids)),
      /** The first copy of a relic acts for all of them, and the others have zero here. */
      copies: arena.column(Uint8Array, RELIC_CELLS, DERIVED),
      notches: arena.column(Int32Array, RELIC_CELLS),
      swallowed: arena.column(Uint8Array, RELIC_CELLS),
    },
    Aura: {
      kind: arena.column(Uint8Array, AURA_CELLS, codes(AURAS.ids)),
    },
    Card: {
      face: arena.column(Uint8Array, CARD_CELLS, codes(FACE_IDS)),
      enchantment: arena.column(Uint8Array, CARD_CELLS, codes(ENCHANTMENTS.ids)),
      mark: arena.column(Uint8Array, CARD_CELLS, codes(MARK_IDS)),
    },
    Inventory: {
      ginto: arena.column(Int32Array, HERO_CELLS),
      bonusHp: arena.column(Int32Array, HERO_CELLS),
      charges: arena.column(Uint8Array, HERO_CELLS),
      sparks: arena.column(Uint8Array, HERO_CELLS),
      deckSize: arena.column(Uint16Array, HERO_CELLS),
      relicCount: arena.column(Uint8Array, HERO_CELLS),
      potionCount: arena.column(Uint8Array, HERO_CELLS),
      potions: arena.column(Uint8Array, POTION_SLOTS, codes(POTIONS.ids)),
      /** The stacks that she starts every fight with. */
      training: arena.column(Uint16Array, 1, lanes(STATUS_IDS)),
      enchantedCards: arena.column(Uint16Array, HERO_CELLS, DERIVED),
    },
    Mastery: {
      level: arena.column(Uint16Array, 1, lanes(HAND_IDS)),
      played: arena.column(Int32Array, 1, lanes(HAND_IDS)),
    },
    Listeners: {
      /** By trigger: one bit for each relic or aura that has a rule for it. */
      relics: arena.column(Uint16Array, TRIGGER_IDS.length, DERIVED),
      /** One bit for each trigger that an enchantment in the deck has a rule for. */
      cards: arena.column(Int32Array, HERO_CELLS, DERIVED),
      /** Likewise for the enemies' traits. */
      traits: arena.column(Int32Array, HERO_CELLS, DERIVED),
    },
  };
}
