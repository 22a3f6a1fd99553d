import { copyWorld, createGameWorld, type World } from '../components/world.ts';
import type { Command } from '../rules/commands.ts';
import type { GameEvent } from '../rules/game-events.ts';
import { post } from '../systems/shared/steps.ts';
import { type Probe, settle } from '../systems/tick.ts';
import { Appraiser } from './appraisal.ts';
import { legalCommands } from './legal-commands.ts';
import { isOver, whyIllegal } from './legality.ts';
import { beginRun, type RunOptions } from './new-run.ts';
import { type Preview, preview } from './preview.ts';
import { Sight } from './sight.ts';
import { type GameView, viewOf } from './view/view.ts';

export class IllegalCommand extends Error {}

/** The one door to the rules. The interface, the command line, the bots and the tests all go through it. */
export class Game {
  /** For the code in this folder and the debug tools. */
  readonly world: World = createGameWorld();
  readonly sight: Sight = new Sight(this.world);
  readonly appraiser: Appraiser = new Appraiser(this.world);
  /** For the debug tools: watches each system as it runs. */
  probe: Probe | null = null;
  /** For the debug tools: a command then waits to be ticked by hand. */
  isStepping = false;

  /** Starts a run in this game's world, whatever was there before. */
  start(options: RunOptions): GameEvent[] {
    return this.record(() => this.startQuietly(options));
  }

  startQuietly(options: RunOptions): void {
    beginRun(this.world, options);
    settle(this.world, this.probe);
  }

  /** Ticks until the game needs input again, and returns what happened. An illegal command throws and changes nothing. */
  submit(command: Command): GameEvent[] {
    return this.record(() => this.submitQuietly(command));
  }

  /** The same with no events, for bots. */
  submitQuietly(command: Command): void {
    const objection = whyIllegal(this.world, command);
    if (objection !== null) throw new IllegalCommand(objection);
    post(this.world, command);
    if (!this.isStepping) settle(this.world, this.probe);
  }

  /** Collects the events of whatever `work` does to the world. */
  record(work: () => void): GameEvent[] {
    const events: GameEvent[] = [];
    this.world.log = events;
    try {
      work();
    } finally {
      this.world.log = null;
    }
    return events;
  }

  whyIllegal(command: Command): string | null {
    return whyIllegal(this.world, command);
  }

  legalCommands(): Command[] {
    return legalCommands(this.world);
  }

  /** True once nothing more can be done. A win on level 100 is not that: the hero may go deeper. */
  get isOver(): boolean {
    return isOver(this.world);
  }

  /** False only while the debug tools hold a command half done. */
  get awaitsInput(): boolean {
    return this.world.pending.steps === 0;
  }

  view(): GameView {
    return viewOf(this.world);
  }

  /** What a play or a potion would do, or null if it is illegal. */
  preview(command: Command): Preview | null {
    return this.whyIllegal(command) === null ? preview(this.world, command) : null;
  }

  /** Becomes a copy of another game. Making a game is slow and this is not, so keep a spare and copy into it. */
  copy(other: Game): this {
    copyWorld(this.world, other.world);
    return this;
  }
}
