import type { SignalId } from './difficulty.ts';
import type { TierId } from './difficulty-rules.ts';
import type { Action, HandId } from './poker.ts';
import type { RoomId } from './run.ts';
import type { StatusId } from './statuses.ts';

/** A fighter. The key stays the same for as long as it is the same creature. */
export interface Who {
  readonly key: string;
  readonly name: string;
}

/** One line of a hand's breakdown, in the order that it was applied. */
export interface LedgerLine {
  readonly part: 'base' | 'handBonus' | 'elemental' | 'status' | 'relic' | 'multiplier';
  readonly label: string;
  readonly operation: 'add' | 'multiply';
  readonly value: number;
  /** The slot of the relic that wrote this line. */
  readonly relic?: number;
}

/** What happened, in order. Presentation plays these back; nothing in the rules reads them. */
export type GameEvent =
  | { type: 'floor'; floor: number; name: string }
  | { type: 'level'; level: number; room: RoomId }
  | { type: 'encounter'; names: string[] }
  | { type: 'bossEncounter'; floor: number; name: string; lore: string }
  | { type: 'turn'; turn: number }
  | { type: 'discard'; cards: string[] }
  | { type: 'potion'; name: string }
  | {
      type: 'hand';
      action: Action;
      hand: HandId;
      cards: string[];
      element: number;
      total: number;
      ledger: LedgerLine[];
    }
  /** A relic, a card or an aura did something, or an enemy meddled with the hero's cards or relics. */
  | { type: 'notice'; name: string; relic: number | null; text: string }
  | { type: 'move'; who: Who; name: string; style: 'strike' | 'windUp' | 'cast' }
  | { type: 'stunned'; who: Who }
  | { type: 'damage'; who: Who; source: string; amount: number; blocked: number; hp: number; block: number }
  | { type: 'dodge'; who: Who }
  | { type: 'heal'; who: Who; source: string; amount: number; hp: number }
  | { type: 'block'; who: Who; source: string; amount: number; block: number }
  | { type: 'status'; who: Who; source: string; status: StatusId; amount: number }
  | { type: 'ginto'; source: string; amount: number }
  | { type: 'charge'; amount: number }
  | { type: 'summon' | 'transform' | 'death' | 'revive'; who: Who }
  | { type: 'outcome'; victory: boolean }
  | { type: 'difficulty'; pps: number; tier: TierId; was: TierId; delta: number; components: Record<SignalId, number> }
  | { type: 'secondWind' }
  | { type: 'bossVictory'; floor: number; name: string }
  | { type: 'gain'; name: string }
  | { type: 'sold'; name: string; price: number }
  | { type: 'reroll'; price: number }
  | { type: 'runEnd'; victory: boolean };
