import { computed } from '@preact/signals';
import type { System } from '../../systems/schedule.ts';
import { blockingSystem, settle, tick } from '../../systems/tick.ts';
import { session } from '../../ui/navigation.ts';
import type { Session } from '../../ui/session/session.ts';
import { editedSession, liveGame } from '../live-game.ts';

/** Why the game on screen is holding a command half done, or null if it is not. */
export const pauseReason = computed(() => {
  const game = liveGame();
  if (!game || game.awaitsInput) return null;
  const blocker = blockingSystem(game.world);
  return blocker
    ? `Paused: waiting for ${blocker.name}, which is needed to ${blocker.neededTo}. Switch it on to resume.`
    : 'Paused between ticks. Step on under Systems.';
});

/** Lets the game go as far as it now can, and shows the result. */
function resume(target: Session): void {
  const { game } = target;
  target.present(game.record(() => game.isStepping || settle(game.world, game.probe)));
}

export function isSwitchedOn(system: System): boolean {
  return ((liveGame()?.world.disabledSteps ?? 0) & system.takes) === 0;
}

export function switchSystem(system: System, isOn: boolean): string {
  const target = editedSession();
  const { world } = target.game;
  world.disabledSteps = isOn ? world.disabledSteps & ~system.takes : world.disabledSteps | system.takes;
  resume(target);
  if (isOn) return `${system.name} is on.`;
  return `${system.name} is off. The game ${system.neededTo ? 'will pause when it needs it' : 'plays on without it'}.`;
}

export function setStepping(isStepping: boolean): void {
  // The mark comes first, because no command could carry it while another is half done.
  const target = editedSession();
  target.game.isStepping = isStepping;
  resume(target);
}

export function stepOneTick(): string {
  const target = session.peek();
  if (!target || target.game.awaitsInput) {
    setStepping(true);
    return 'Nothing is pending. The next command will wait to be stepped.';
  }
  const { game } = target;
  const ran: string[] = [];
  const events = game.record(() =>
    tick(game.world, (system, run) => {
      ran.push(system.name);
      if (game.probe) game.probe(system, run);
      else run();
    }),
  );
  target.present(events);
  const outcome = events.length > 0 ? `: ${events.map((event) => event.type).join(', ')}` : '';
  return `Ran ${ran.join(' → ') || 'nothing'}${outcome}.`;
}

/** With the switches out of sight, a game left paused would look broken. */
export function release(target: Session): void {
  target.game.world.disabledSteps = 0;
  target.game.isStepping = false;
  if (!target.game.awaitsInput) resume(target);
}
