import { FLOOR_AURA, HERO, PACT_AURA } from '../../components/entities.ts';
import { Outcome, Stage } from '../../components/fight.ts';
import { Step } from '../../components/pending.ts';
import type { World } from '../../components/world.ts';
import { AURAS, NO_AURA } from '../../content/auras.ts';
import { floorAt } from '../../content/floors.ts';
import type { EncounterId } from '../../rules/difficulty-rules.ts';
import { floorOf } from '../../rules/levels.ts';
import { Hand } from '../../rules/poker.ts';
import { bossPressure } from '../../rules/readiness.ts';
import { DISCARDS_PER_FIGHT, Phase, Room } from '../../rules/run.ts';
import { readiness, setAura } from './belongings.ts';
import { creatureOf, lineOf } from './fighters.ts';
import { request } from './steps.ts';
import { hardshipsOf } from './tiers.ts';

export function encounterOf(world: World): EncounterId {
  const room = world.Progress.room[HERO];
  if (room === Room.boss) return 'boss';
  return room === Room.elite ? 'elite' : 'common';
}

/** Empties the line and takes the difficulty snapshot. Spawn the enemies next, then call `beginFight`. */
export function prepareFight(world: World): void {
  const { Fight } = world;
  world.Line.length[HERO] = 0;
  world.Line.living[HERO] = 0;
  Fight.tier[HERO] = world.Difficulty.tier[HERO];
  Fight.pressure[HERO] = bossPressure(readiness(world));
  Fight.outcome[HERO] = Outcome.open;
  Fight.turn[HERO] = 0;
  Fight.discards[HERO] = DISCARDS_PER_FIGHT - (encounterOf(world) === 'elite' ? hardshipsOf(world).fewerDiscards : 0);
  world.Offers.count[HERO] = 0;
  Fight.attacks[HERO] = 0;
  Fight.lastHand[HERO] = 0;
  Fight.secondWinds[HERO] = 0;
  Fight.threwPotion[HERO] = 0;
}

function announce(world: World): void {
  const creatures = lineOf(world).map((enemy) => creatureOf(world, enemy));
  const boss = creatures.find((creature) => creature.rank === 'boss');
  world.log?.push(
    boss
      ? { type: 'bossEncounter', floor: floorOf(world.Progress.level[HERO]), name: boss.name, lore: boss.lore }
      : { type: 'encounter', names: creatures.map((creature) => creature.name) },
  );
}

/** A dummy suspends the floor's effect, and a pact falls due at the boss. */
function setAuras(world: World): void {
  const { Line, Progress } = world;
  let floorEffect = AURAS.code(floorAt(Progress.level[HERO]).effect.id);
  for (let place = 0; place < Line.length[HERO]; place++) {
    if (creatureOf(world, Line.enemies[place]).rank === 'dummy') floorEffect = NO_AURA;
  }
  setAura(world, FLOOR_AURA, floorEffect);
  setAura(world, PACT_AURA, Progress.room[HERO] === Room.boss ? Progress.pact[HERO] : NO_AURA);
}

export function beginFight(world: World): void {
  setAuras(world);
  world.Progress.phase[HERO] = Phase.fight;
  world.Fight.stage[HERO] = Stage.fightStart;
  if (world.log !== null) announce(world);
  request(world, Step.advance);
}

/** Starts what difficulty adjustment will score, and the enrage clock with it. */
export function openMetrics({ Metrics, Health, Line, Fight }: World): void {
  let enemyHealth = 0;
  for (let place = 0; place < Line.length[HERO]; place++) enemyHealth += Health.current[Line.enemies[place]];
  Metrics.turnsBefore[HERO] = Fight.turn[HERO];
  Metrics.startHealth[HERO] = Health.current[HERO];
  Metrics.maxHealth[HERO] = Health.max[HERO];
  Metrics.enemyHealth[HERO] = enemyHealth;
  Metrics.damageDealt[HERO] = 0;
  Metrics.damageReceived[HERO] = 0;
  Metrics.bestHand[HERO] = Hand.high_card;
  Metrics.discardsUsed[HERO] = 0;
}

export function turnsFought({ Fight, Metrics }: World): number {
  return Fight.turn[HERO] - Metrics.turnsBefore[HERO];
}
