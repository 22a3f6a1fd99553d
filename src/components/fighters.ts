import { CREATURES } from '../content/floors.ts';
import { STATUS_IDS } from '../rules/statuses.ts';
import { type Arena, codes, DERIVED, flags, lanes } from './columns.ts';
import { BOSS_CELLS, FIGHTER_CELLS } from './entities.ts';

export type FighterComponents = ReturnType<typeof fighterComponents>;

/** What the hero, the boss and the monsters are made of. */
export function fighterComponents(arena: Arena) {
  return {
    Health: {
      current: arena.column(Float64Array, FIGHTER_CELLS),
      max: arena.column(Float64Array, FIGHTER_CELLS),
      block: arena.column(Float64Array, FIGHTER_CELLS),
    },
    Statuses: {
      stacks: arena.column(Int32Array, FIGHTER_CELLS, lanes(STATUS_IDS)),
      active: arena.column(Int32Array, FIGHTER_CELLS, DERIVED),
      /** Those whose stacks were all gained this round, and so do not fade at its end. */
      fresh: arena.column(Int32Array, FIGHTER_CELLS, flags(STATUS_IDS)),
    },
    Enemy: {
      creature: arena.column(Uint8Array, FIGHTER_CELLS, codes(CREATURES.ids)),
      damage: arena.column(Float64Array, FIGHTER_CELLS),
      /** Tells a creature from whatever had its slot before. */
      serial: arena.column(Int32Array, FIGHTER_CELLS),
    },
    Intent: {
      /** One more than the index of its move; zero until it has shown one. */
      move: arena.column(Uint8Array, FIGHTER_CELLS),
      /** One bit for each move already used in this pass through its pattern. */
      used: arena.column(Uint16Array, FIGHTER_CELLS),
      fromBackRow: arena.column(Uint8Array, FIGHTER_CELLS),
    },
    Boss: {
      transformed: arena.column(Uint8Array, BOSS_CELLS),
    },
  };
}

/** Where a fighter's stacks of a status are kept. */
export function statusCell(fighter: number, status: number): number {
  return status * FIGHTER_CELLS + fighter;
}
