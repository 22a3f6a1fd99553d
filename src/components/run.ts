import { AURAS } from '../content/auras.ts';
import { EVENTS } from '../content/events.ts';
import { GOODS } from '../content/goods.ts';
import { SIGNAL_IDS } from '../rules/difficulty.ts';
import { TIER_IDS } from '../rules/difficulty-rules.ts';
import { LEVELS_PER_FLOOR } from '../rules/levels.ts';
import { HAND_IDS } from '../rules/poker.ts';
import { STREAM_IDS } from '../rules/random.ts';
import { HERO_IDS, MAP_LANES, MODE_IDS, PHASE_IDS, ROOM_IDS } from '../rules/run.ts';
import { type ColumnBuffer, codes, lanes } from './columns.ts';
import { HERO_CELLS } from './entities.ts';

const MOST_OFFERS = 14;
const MAP_CELLS = LEVELS_PER_FLOOR * MAP_LANES;

export type RunComponents = ReturnType<typeof runComponents>;

/** Where the hero is in her run, and how it has gone. */
export function runComponents(buffer: ColumnBuffer) {
  return {
    Progress: {
      phase: buffer.column(Uint8Array, HERO_CELLS, codes(PHASE_IDS)),
      mode: buffer.column(Uint8Array, HERO_CELLS, codes(MODE_IDS)),
      hero: buffer.column(Uint8Array, HERO_CELLS, codes(HERO_IDS)),
      /** Zero outside the Trials. */
      trial: buffer.column(Uint8Array, HERO_CELLS),
      /** What she has agreed to face at the next boss. */
      pact: buffer.column(Uint8Array, HERO_CELLS, codes(AURAS.ids)),
      level: buffer.column(Uint16Array, HERO_CELLS),
      room: buffer.column(Uint8Array, HERO_CELLS, codes(ROOM_IDS)),
      event: buffer.column(Uint8Array, HERO_CELLS, codes(EVENTS.ids)),
      eventsSeen: buffer.column(Uint8Array, 1, lanes(EVENTS.ids)),
      bossesDefeated: buffer.column(Uint8Array, HERO_CELLS),
      secondWinds: buffer.column(Uint8Array, HERO_CELLS),
      fightsThisFloor: buffer.column(Uint8Array, HERO_CELLS),
      relicsThisFloor: buffer.column(Uint8Array, HERO_CELLS),
      /** Set for good once a debug tool has touched the run. */
      edited: buffer.column(Uint8Array, HERO_CELLS),
    },
    FloorMap: {
      /** Row by row, one cell for each lane. */
      rooms: buffer.column(Uint8Array, MAP_CELLS, codes(ROOM_IDS)),
      /** One bit for each lane of the next row that a room leads to. */
      exits: buffer.column(Uint8Array, MAP_CELLS),
      /** By row: the lane that the hero took. */
      path: buffer.column(Uint8Array, LEVELS_PER_FLOOR),
    },
    Offers: {
      rerolls: buffer.column(Uint16Array, HERO_CELLS),
      count: buffer.column(Uint8Array, HERO_CELLS),
      good: buffer.column(Uint16Array, MOST_OFFERS, codes(GOODS.ids)),
      price: buffer.column(Uint16Array, MOST_OFFERS),
      /** How many more times it can be taken. A deck change is taken one card at a time. */
      uses: buffer.column(Uint8Array, MOST_OFFERS),
    },
    Difficulty: {
      enabled: buffer.column(Uint8Array, HERO_CELLS),
      pps: buffer.column(Float64Array, HERO_CELLS),
      tier: buffer.column(Uint8Array, HERO_CELLS, codes(TIER_IDS)),
      fights: buffer.column(Int32Array, HERO_CELLS),
      streak: buffer.column(Int32Array, HERO_CELLS),
      lastDelta: buffer.column(Float64Array, HERO_CELLS),
      lastSignals: buffer.column(Float64Array, 1, lanes(SIGNAL_IDS)),
    },
    Tally: {
      score: buffer.column(Float64Array, HERO_CELLS),
      fightsWon: buffer.column(Int32Array, HERO_CELLS),
      secondWinds: buffer.column(Int32Array, HERO_CELLS),
      damageDealt: buffer.column(Float64Array, HERO_CELLS),
      bestHit: buffer.column(Float64Array, HERO_CELLS),
      bestHitHand: buffer.column(Uint8Array, HERO_CELLS, codes(HAND_IDS)),
    },
    Random: {
      streams: buffer.column(Int32Array, 1, lanes(STREAM_IDS)),
    },
  };
}

export function mapCell(row: number, lane: number): number {
  return row * MAP_LANES + lane;
}
