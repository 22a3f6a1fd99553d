import { HERO } from '../components/entities.ts';
import { OUTCOME_IDS } from '../components/fight.ts';
import { Step } from '../components/pending.ts';
import { copyWorld, createGameWorld, type World } from '../components/world.ts';
import type { Command } from '../rules/commands.ts';
import type { GameEvent } from '../rules/game-events.ts';
import { dodgePercent } from '../systems/damage/wounds.ts';
import { HERO_KEY, lineOf, who } from '../systems/shared/fighters.ts';
import { isAnyFaceDown } from '../systems/shared/piles.ts';
import { post } from '../systems/shared/steps.ts';
import { settle } from '../systems/tick.ts';

export type HandEvent = Extract<GameEvent, { type: 'hand' }>;

export interface EnemyForecast {
  key: string;
  name: string;
  before: number;
  /** Once the hero's move has landed, before any enemy answers it. */
  afterHit: number;
  after: number;
  /** How much of the hero's move its Block takes. */
  blocked: number;
  transforms: boolean;
}

/** How things will stand when the game next awaits input, or when the fight ends. It tells nothing of the deck. */
export interface Preview {
  /** A face-down card is among those played. Everything here is then worked out as if it were not. */
  isUnknown: boolean;
  hand: HandEvent | null;
  outcome: (typeof OUTCOME_IDS)[number];
  hero: { before: number; after: number; block: number };
  enemies: EnemyForecast[];
  /** She will be stunned, so the forecast runs on through the turn that she loses. */
  losesTurn: boolean;
  /** The chance to dodge each hit. The forecast assumes that every hit lands. */
  dodgePercent: number;
}

/** Made at load, since the first preview has no time to spare for it. */
const rehearsal = createGameWorld();

function forecastEnemy(world: World, enemy: number, events: readonly GameEvent[]): EnemyForecast {
  const { key, name } = who(world, enemy);
  const before = world.Health.current[enemy];
  const forecast = { key, name, before, afterHit: before, after: before, blocked: 0, transforms: false };
  let isAnswered = false;
  for (const event of events) {
    isAnswered ||= event.type === 'move' || event.type === 'turn';
    if (!('who' in event) || event.who.key !== key) continue;
    if (event.type === 'transform') forecast.transforms = true;
    if (event.type === 'death') forecast.after = 0;
    if (event.type === 'damage' || event.type === 'heal') forecast.after = event.hp;
    if (!isAnswered && event.type === 'damage') forecast.blocked += event.blocked;
    if (!isAnswered) forecast.afterHit = forecast.after;
  }
  return forecast;
}

/** Runs a legal command through the real systems, on a copy of the world that stops at the fight's outcome. */
export function preview(world: World, command: Command): Preview {
  const events: GameEvent[] = [];
  copyWorld(rehearsal, world);
  rehearsal.log = events;
  rehearsal.isForecast = true;
  rehearsal.disabledSteps =
    (world.disabledSteps & (Step.relics | Step.traits | Step.enemiesAct | Step.telegraph)) | Step.outcome;
  post(rehearsal, command);
  settle(rehearsal);
  return {
    isUnknown: command.kind === 'play' && isAnyFaceDown(world, command.cards),
    hand: events.find((event) => event.type === 'hand') ?? null,
    outcome: OUTCOME_IDS[rehearsal.Fight.outcome[HERO]],
    hero: {
      before: world.Health.current[HERO],
      after: rehearsal.Health.current[HERO],
      block: rehearsal.Health.block[HERO],
    },
    enemies: lineOf(world)
      .map((enemy) => forecastEnemy(world, enemy, events))
      .filter((enemy) => enemy.before > 0),
    losesTurn: events.some((event) => event.type === 'stunned' && event.who.key === HERO_KEY),
    dodgePercent: dodgePercent(rehearsal),
  };
}
