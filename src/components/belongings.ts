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
import { type ColumnBuffer, codes, DERIVED, lanes } from './columns.ts';
import { AURA_CELLS, CARD_CELLS, HERO_CELLS, RELIC_CELLS } from './entities.ts';

export type BelongingComponents = ReturnType<typeof belongingComponents>;

/** What the hero carries from fight to fight. Relics and cards fill their pools from the first entity up. */
export function belongingComponents(buffer: ColumnBuffer) {
  return {
    Relic: {
      kind: buffer.column(Uint8Array, RELIC_CELLS, codes(RELICS.ids)),
      /** The first copy of a relic acts for all of them, and the others have zero here. */
      copies: buffer.column(Uint8Array, RELIC_CELLS, DERIVED),
      notches: buffer.column(Int32Array, RELIC_CELLS),
      swallowed: buffer.column(Uint8Array, RELIC_CELLS),
    },
    Aura: {
      kind: buffer.column(Uint8Array, AURA_CELLS, codes(AURAS.ids)),
    },
    Card: {
      face: buffer.column(Uint8Array, CARD_CELLS, codes(FACE_IDS)),
      enchantment: buffer.column(Uint8Array, CARD_CELLS, codes(ENCHANTMENTS.ids)),
      mark: buffer.column(Uint8Array, CARD_CELLS, codes(MARK_IDS)),
    },
    Inventory: {
      ginto: buffer.column(Int32Array, HERO_CELLS),
      bonusHp: buffer.column(Int32Array, HERO_CELLS),
      charges: buffer.column(Uint8Array, HERO_CELLS),
      sparks: buffer.column(Uint8Array, HERO_CELLS),
      deckSize: buffer.column(Uint16Array, HERO_CELLS),
      relicCount: buffer.column(Uint8Array, HERO_CELLS),
      potionCount: buffer.column(Uint8Array, HERO_CELLS),
      potions: buffer.column(Uint8Array, POTION_SLOTS, codes(POTIONS.ids)),
      /** The stacks that she starts every fight with. */
      training: buffer.column(Uint16Array, 1, lanes(STATUS_IDS)),
      enchantedCards: buffer.column(Uint16Array, HERO_CELLS, DERIVED),
    },
    Mastery: {
      level: buffer.column(Uint16Array, 1, lanes(HAND_IDS)),
      played: buffer.column(Int32Array, 1, lanes(HAND_IDS)),
    },
    Listeners: {
      /** By trigger: one bit for each relic or aura that has a rule for it. */
      relics: buffer.column(Uint16Array, TRIGGER_IDS.length, DERIVED),
      /** One bit for each trigger that an enchantment in the deck has a rule for. */
      cards: buffer.column(Int32Array, HERO_CELLS, DERIVED),
      /** Likewise for the enemies' traits. */
      traits: buffer.column(Int32Array, HERO_CELLS, DERIVED),
    },
  };
}
