import { FACE_IDS, faceOf } from '../../rules/cards.ts';
import type { Command } from '../../rules/commands.ts';
import type { GameEvent } from '../../rules/game-events.ts';
import type { HandId } from '../../rules/poker.ts';
import type { PhaseId } from '../../rules/run.ts';
import { type Game, IllegalCommand } from '../game.ts';
import type { FighterView } from '../view/fighters.ts';
import { InvalidInput, joinField, readAs } from './reading.ts';
import { SCENARIO_FORMAT, type ScenarioCommand } from './scenario-format.ts';
import { setUpScenario } from './scenario-setup.ts';

type Stacks = Record<string, number>;

export interface ScenarioResult {
  phase: PhaseId;
  level: number;
  floor: number;
  turn: number;
  hero: {
    hp: number;
    maxHp: number;
    block: number;
    ginto: number;
    discards: number;
    charges: number;
    bossesDefeated: number;
    relics: string[];
    potions: string[];
    statuses: Stacks;
  };
  hand: string[];
  enemies: {
    name: string;
    boss: boolean;
    minion: boolean;
    hp: number;
    maxHp: number;
    block: number;
    damage: number;
    intent: number;
    statuses: Stacks;
  }[];
  offers: string[];
  hands: { type: HandId; total: number }[];
  dda: { pps: number; tier: string };
  events: GameEvent[];
}

/** Each name takes the first card in the hand that matches and is not taken yet. */
function findInHand({ sight, world }: Game, names: readonly string[]): number {
  if (sight.phase !== 'fight') return 0;
  let selection = 0;
  for (const name of names) {
    let position = 0;
    while (
      position < sight.handSize &&
      (selection & (1 << position) || FACE_IDS[world.Card.face[world.Piles.hand[position]]] !== name)
    )
      position++;
    if (position === sight.handSize) throw new IllegalCommand(`"${name}" is not in the hand`);
    selection |= 1 << position;
  }
  return selection;
}

function findOrObject(index: number, objection: string): number {
  if (index < 0) throw new IllegalCommand(objection);
  return index;
}

/** Turns a command that names cards and potions into one that counts positions. */
function resolveCommand(game: Game, written: ScenarioCommand): Command {
  if ('play' in written)
    return { kind: 'play', cards: findInHand(game, written.play), action: written.action, target: written.target };
  if ('discard' in written) return { kind: 'discard', cards: findInHand(game, written.discard) };
  if ('reward' in written) return { kind: 'reward', potion: written.reward };
  if ('travel' in written) return { kind: 'travel', lane: written.travel };
  if ('sell' in written) return { kind: 'sell', item: written.sell, slot: written.slot };
  if ('reroll' in written) return { kind: 'reroll' };
  if ('leave' in written) return { kind: 'leave' };
  const { hero, deck } = game.view();
  if ('potion' in written) {
    const slot = hero.potions.findIndex((potion) => potion.id === written.potion);
    return { kind: 'potion', slot: findOrObject(slot, `the hero has no ${written.potion}`), target: written.target };
  }
  const place = deck.findIndex(({ rank, suit }) => FACE_IDS[faceOf(rank, suit)] === written.card);
  const card = written.card === undefined ? undefined : findOrObject(place, `"${written.card}" is not in the deck`);
  return { kind: 'take', offer: written.take, card, replace: written.replace };
}

/** Sets a scenario up in `game` and plays its commands. After an error, `game` holds nothing worth keeping. */
export function playScenario(game: Game, input: unknown, field = ''): GameEvent[] {
  const scenario = readAs(SCENARIO_FORMAT, input, field);
  return game.record(() => {
    setUpScenario(game.world, scenario, field);
    scenario.commands.forEach((written, index) => {
      try {
        game.submitQuietly(resolveCommand(game, written));
      } catch (error) {
        if (!(error instanceof IllegalCommand)) throw error;
        throw new InvalidInput(joinField(joinField(field, 'commands'), index), error.message);
      }
    });
  });
}

function stacksById({ statuses }: FighterView): Stacks {
  return Object.fromEntries(statuses.map(({ id, stacks }) => [id, stacks]));
}

export function scenarioResult(game: Game, events: GameEvent[]): ScenarioResult {
  const { phase, level, floor, fight, hero, offers, difficulty } = game.view();
  const { hp, maxHp, block, ginto, discards, charges, bossesDefeated } = hero;
  return {
    phase,
    level,
    floor: floor.number,
    turn: fight.turn,
    hero: {
      ...{ hp, maxHp, block, ginto, discards, charges, bossesDefeated },
      relics: hero.relics.map((relic) => relic.id),
      potions: hero.potions.map((potion) => potion.id),
      statuses: stacksById(hero),
    },
    hand: fight.hand.map(({ rank, suit, faceDown }) => (faceDown ? 'face down' : FACE_IDS[faceOf(rank, suit)])),
    enemies: fight.enemies.map((enemy) => ({
      name: enemy.name,
      boss: enemy.rank === 'boss',
      minion: enemy.rank === 'minion',
      hp: enemy.hp,
      maxHp: enemy.maxHp,
      block: enemy.block,
      damage: enemy.damage,
      intent: enemy.hp > 0 ? (enemy.intent?.damage ?? 0) : 0,
      statuses: stacksById(enemy),
    })),
    offers: offers.map((offer) => offer.id),
    hands: events.flatMap((event) => (event.type === 'hand' ? { type: event.hand, total: event.total } : [])),
    dda: { pps: difficulty.pps, tier: difficulty.tier },
    events,
  };
}
