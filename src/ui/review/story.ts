import {
  type GameEvent,
  gameBefore,
  type HandEvent,
  HERO_KEY,
  type Recording,
  STATUSES,
  Status,
} from '../../game/index.ts';
import { roughTotal } from '../fight/ledger.ts';

export interface LevelPoint {
  level: number;
  /** The lowest that it got there, as a share of max HP. */
  health: number;
  pps: number;
}

export interface RelicRecord {
  name: string;
  triggers: number;
  /** How much of a damaging hand it made up, averaged over all of them, so that late floors do not drown early ones. */
  damageShare: number;
  /** What else it gave, by what that is called: "Block", "Strength". */
  gave: Record<string, number>;
}

export interface Story {
  levels: LevelPoint[];
  relics: RelicRecord[];
}

const GIFTS: Partial<Record<GameEvent['type'], string>> = {
  block: 'Block',
  heal: 'HP',
  ginto: 'Ginto',
  damage: 'damage',
};

class RelicTally {
  readonly #records = new Map<string, RelicRecord>();
  readonly #relicNames = new Set<string>();
  #damagingHands = 0;

  #of(name: string): RelicRecord {
    const record = this.#records.get(name) ?? { name, triggers: 0, damageShare: 0, gave: {} };
    this.#records.set(name, record);
    return record;
  }

  #give(source: string, gift: string, amount: number): void {
    const { gave } = this.#of(source);
    gave[gift] = (gave[gift] ?? 0) + amount;
  }

  #countHand({ ledger, action, total }: HandEvent): void {
    if (action !== 'defend') this.#damagingHands++;
    for (const name of new Set(ledger.filter((line) => line.relic !== undefined).map((line) => line.label))) {
      const share = 1 - roughTotal(ledger.filter((line) => line.label !== name)) / roughTotal(ledger);
      if (action === 'defend') this.#give(name, 'Block', Math.round(share * total));
      else if (Number.isFinite(share)) this.#of(name).damageShare += share;
    }
  }

  count(event: GameEvent): void {
    const gift = event.type === 'status' ? STATUSES[Status[event.status]].name : GIFTS[event.type];
    const isPrice = event.type === 'damage' && event.who.key === HERO_KEY;
    if (gift && 'source' in event) this.#give(event.source, isPrice ? 'HP lost' : gift, event.amount);
    if (event.type === 'hand') this.#countHand(event);
    if (event.type === 'notice' && event.relic !== null) {
      this.#relicNames.add(event.name);
      this.#of(event.name).triggers++;
    }
  }

  /** The greatest first. A relic that was `held` and never did anything is listed too. */
  results(held: readonly string[]): RelicRecord[] {
    return Array.from(new Set([...this.#relicNames, ...held]), (name) => this.#of(name))
      .map((record) => ({ ...record, damageShare: record.damageShare / Math.max(1, this.#damagingHands) }))
      .sort((one, other) => other.damageShare - one.damageShare || other.triggers - one.triggers);
  }
}

/** Plays a run again from its recording, and notes how it went. */
export function storyOf(recording: Recording): Story {
  const game = gameBefore(recording, 0);
  const tally = new RelicTally();
  const levels = new Map<number, LevelPoint>();
  let { pps } = game.view().difficulty;
  for (const command of recording.commands) {
    const { level, hp, maxHp } = game.sight;
    const point = levels.get(level) ?? { level, health: hp / maxHp, pps };
    levels.set(level, point);
    for (const event of game.submit(command)) {
      tally.count(event);
      if (event.type === 'damage' && event.who.key === HERO_KEY)
        point.health = Math.min(point.health, event.hp / maxHp);
      if (event.type === 'difficulty') point.pps = event.pps;
    }
    pps = game.sight.level === level ? point.pps : game.view().difficulty.pps;
  }
  return {
    levels: [...levels.values()].sort((one, other) => one.level - other.level),
    relics: tally.results(game.view().hero.relics.map((relic) => relic.name)),
  };
}
