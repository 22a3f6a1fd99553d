import { CREATURES } from '../content/floors.ts';
import { STATUS_IDS } from '../rules/statuses.ts';
import { type ColumnBuffer, codes, DERIVED, flags, lanes } from './columns.ts';
import { BOSS_CELLS, FIGHTER_CELLS } from './entities.ts';

export type FighterComponents = ReturnType<typeof fighterComponents>;

/** What the hero, the boss and the monsters are made of. */
export function fighterComponents(buffer: ColumnBuffer) {
  return {
    Health: {
      current: buffer.column(Float64Array, FIGHTER_CELLS),
      max: buffer.column(Float64Array, FIGHTER_CELLS),
      block: buffer.column(Float64Array, FIGHTER_CELLS),
    },
    Statuses: {
      stacks: buffer.column(Int32Array, FIGHTER_CELLS, lanes(STATUS_IDS)),
      active: buffer.column(Int32Array, FIGHTER_CELLS, DERIVED),
      /** Those whose stacks were all gained this round, and so do not fade at its end. */
      fresh: buffer.column(Int32Array, FIGHTER_CELLS, flags(STATUS_IDS)),
    },
    Enemy: {
      creature: buffer.column(Uint8Array, FIGHTER_CELLS, codes(CREATURES.ids)),
      damage: buffer.column(Float64Array, FIGHTER_CELLS),
      /** Tells a creature from whatever had its slot before. */
      serial: buffer.column(Int32Array, FIGHTER_CELLS),
    },
    Intent: {
      /** One more than the index of its move; zero until it has shown one. */
      move: buffer.column(Uint8Array, FIGHTER_CELLS),
      /** One bit for each move already used in this pass through its pattern. */
      used: buffer.column(Uint16Array, FIGHTER_CELLS),
      fromBackRow: buffer.column(Uint8Array, FIGHTER_CELLS),
    },
    Boss: {
      transformed: buffer.column(Uint8Array, BOSS_CELLS),
    },
  };
}

/** Where a fighter's stacks of a status are kept. */
export function statusCell(fighter: number, status: number): number {
  return status * FIGHTER_CELLS + fighter;
}
