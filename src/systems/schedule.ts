import { Step } from '../components/pending.ts';
import type { World } from '../components/world.ts';
import { choicesSystem } from './choices.ts';
import { damageSystem } from './damage/damage.ts';
import { ddaSystem } from './dda.ts';
import { debugEditsSystem } from './debug-edits.ts';
import { enemyIntentSystem } from './enemy-intent.ts';
import { floorTransitionSystem } from './floor-transition/floor-transition.ts';
import { relicTriggerSystem } from './relic-trigger.ts';
import { traitsSystem } from './traits.ts';
import { turnStartSystem } from './turn-start.ts';

export interface System {
  readonly name: string;
  /** The pending steps that are its to take. */
  readonly takes: number;
  readonly run: (world: World, steps: number) => void;
  /** Why the game must pause when this is switched off and has work. With no reason, the game plays on without it. */
  readonly neededTo: string | null;
}

function system(name: string, takes: number, run: System['run'], neededTo: string | null = null): System {
  return { name, takes, run, neededTo };
}

const TRANSITIONS = Step.outcome | Step.rally | Step.spoils | Step.leave | Step.arrive | Step.enter;

/** One tick, in order. */
export const SCHEDULE: readonly System[] = [
  system('TurnStart', Step.command | Step.advance, turnStartSystem, 'take commands and advance the round'),
  system('DebugEdits', Step.edit, debugEditsSystem),
  system('Choices', Step.choose, choicesSystem, 'carry out choices between fights'),
  system('EnemyIntent', Step.enemiesAct | Step.telegraph, enemyIntentSystem),
  system('RelicTrigger', Step.relics, relicTriggerSystem),
  system('Traits', Step.traits, traitsSystem),
  system('Damage', Step.commit, damageSystem, 'commit damage, Block and statuses'),
  system('DDA', Step.score, ddaSystem),
  system('FloorTransition', TRANSITIONS, floorTransitionSystem, 'give rewards and open the next room'),
];
