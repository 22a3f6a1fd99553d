import { AURAS } from '../content/auras.ts';
import { EVENTS } from '../content/events.ts';
import { GOODS } from '../content/goods.ts';
import { SIGNAL_IDS } from '../rules/difficulty.ts';
import { TIER_IDS } from '../rules/difficulty-rules.ts';
import { LEVELS_PER_FLOOR } from '../rules/levels.ts';
import { HAND_IDS } from '../rules/poker.ts';
import { STREAM_IDS } from '../rules/random.ts';
import { HERO_IDS, MAP_LANES, MODE_IDS, PHASE_IDS, ROOM_IDS } from '../rules/run.ts';
import { type Arena, codes, lanes } from './columns.ts';
import { HERO_CELLS } from './entities.ts';

const MOST_OFFERS = 14;
const MAP_CELLS = LEVELS_PER_FLOOR * MAP_LANES;

export type RunComponents = ReturnType<typeof runComponents>;

/** Where the hero is in her run, and how it has gone. */
export function runComponents(arena: Arena) {
  return {
    Progress: {
      phase: arena.column(Uint8Array, HERO_CELLS, codes(PHASE_IDS)),
      mode: arena.column(Uint8Array, HERO_CELLS, codes(MODE_IDS)),
      hero: arena.column(Uint8Array, HERO_CELLS, codes(HERO_IDS)),
      /** Zero outside the Trials. */
      trial: arena.column(Uint8Array, HERO_CELLS),
      /** What she has agreed to face at the next boss. */
      pact: arena.column(Uint8Array, HERO_CELLS, codes(AURAS.ids)),
      level: arena.column(Uint16Array, HERO_CELLS),
      room: arena.column(Uint8Array, HERO_CELLS, codes(ROOM_IDS)),
      event: arena.column(Uint8Array, HERO_CELLS, codes(EVENTS.ids)),
      eventsSeen: arena.column(Uint8Array, 1, lanes(EVENTS.ids)),
      bossesDefeated: arena.column(Uint8Array, HERO_CELLS),
      secondWinds: arena.column(Uint8Array, HERO_CELLS),
      fightsThisFloor: arena.column(Uint8Array, HERO_CELLS),
      relicsThisFloor: arena.column(Uint8Array, HERO_CELLS),
      /** Set for good once a debug tool has touched the run. */
      edited: arena.column(Uint8Array, HERO_CELLS),
    },
    FloorMap: {
      /** Row by row, one cell for each lane. */
      rooms: arena.column(Uint8Array, MAP_CELLS, codes(ROOM_IDS)),
      /** One bit for each lane of the next row that a room leads to. */
      exits: arena.column(Uint8Array, MAP_CELLS),
      /** By row: the lane that the hero took. */
      path: arena.column(Uint8Array, LEVELS_PER_FLOOR),
    },
    Offers: {
      rerolls: arena.column(Uint16Array, HERO_CELLS),
      count: arena.column(Uint8Array, HERO_CELLS),
      good: arena.column(Uint16Array, MOST_OFFERS, codes(GOODS.ids)),
      price: arena.column(Uint16Array, MOST_OFFERS),
      /** How many more times it can be taken. A deck change is taken one card at a time. */
      uses: arena.column(Uint8Array, MOST_OFFERS),
    },
    Difficulty: {
      enabled: arena.column(Uint8Array, HERO_CELLS),
      pps: arena.column(Float64Array, HERO_CELLS),
      tier: arena.column(Uint8Array, HERO_CELLS, codes(TIER_IDS)),
      fights: arena.column(Int32Array, HERO_CELLS),
      streak: arena.column(Int32Array, HERO_CELLS),
      lastDelta: arena.column(Float64Array, HERO_CELLS),
      lastSignals: arena.column(Float64Array, 1, lanes(SIGNAL_IDS)),
    },
    Tally: {
      score: arena.column(Float64Array, HERO_CELLS),
      fightsWon: arena.column(Int32Array, HERO_CELLS),
      secondWinds: arena.column(Int32Array, HERO_CELLS),
      damageDealt: arena.column(Float64Array, HERO_CELLS),
      bestHit: arena.column(Float64Array, HERO_CELLS),
      bestHitHand: arena.column(Uint8Array, HERO_CELLS, codes(HAND_IDS)),
    },
    Random: {
      streams: arena.column(Int32Array, 1, lanes(STREAM_IDS)),
    },
  };
}

export function mapCell(row: number, lane: number): number {
  return row * MAP_LANES + lane;
}
