import { HERO, NOBODY } from '../components/entities.ts';
import { Stage } from '../components/fight.ts';
import { Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { POTIONS } from '../content/potions.ts';
import { RELICS } from '../content/relics.ts';
import type { Edit } from '../rules/commands.ts';
import { ginto, heal } from '../rules/effects.ts';
import { gainPotion, gainRelic } from './shared/belongings.ts';
import { queueEffect } from './shared/effects.ts';
import { lineOf } from './shared/fighters.ts';
import { gainLevel } from './shared/levels.ts';
import { queueChore, request } from './shared/steps.ts';
import { setPps } from './shared/tiers.ts';

function jump(world: World, level: number): void {
  world.Fight.stage[HERO] = Stage.over;
  world.Piles.stacked[HERO] = 0;
  gainLevel(world, level);
  queueChore(world, 'calm', HERO);
}

function applyEdit(world: World, edit: Edit): void {
  switch (edit.kind) {
    case 'grantRelic':
      gainRelic(world, RELICS.code(edit.id));
      break;
    case 'grantPotion':
      gainPotion(world, POTIONS.code(edit.id));
      break;
    case 'jump':
      jump(world, edit.level);
      break;
    case 'setPps':
      setPps(world, edit.pps);
      break;
    case 'setDifficultyRules':
      world.difficultyRules = edit.rules;
      break;
    case 'simulateFight':
      world.pending.simulatedFight = edit.metrics;
      request(world, Step.score);
      break;
    case 'addGinto':
      queueEffect(world, ginto(edit.amount), HERO, NOBODY);
      break;
    case 'heal':
      queueEffect(world, heal(1, 'health'), HERO, NOBODY);
      break;
    case 'winFight':
      for (const enemy of lineOf(world)) queueChore(world, 'slay', enemy);
      break;
  }
}

/** Carries out the debug panel's edits. They are commands like any other, and they mark the run. */
export function debugEditsSystem(world: World): void {
  const { command } = world.pending;
  if (command?.kind !== 'debug') return;
  world.Progress.edited[HERO] = 1;
  applyEdit(world, command.edit);
}
