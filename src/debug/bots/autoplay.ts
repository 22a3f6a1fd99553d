import { signal } from '@preact/signals';
import { BOTS, type BotId } from '../../lab/bots.ts';
import { session } from '../../ui/navigation.ts';
import { watch } from '../dock/lifetime.ts';
import { report, reportFailure } from '../dock/status.ts';
import { isGalleryOpen } from '../gallery/folder.tsx';
import { editedSession, submit } from '../live-game.ts';

export const bot = signal<BotId>('casual');
export const isPlaying = signal(false);
export const commandsPerSecond = signal(1);

export function playOneCommand(): string {
  const target = editedSession();
  if (!target.game.awaitsInput) throw new Error('The game is paused in the middle of a command.');
  const command = BOTS[bot.peek()](target.game);
  submit(target, command);
  return `${bot.peek()}: ${JSON.stringify(command)}`;
}

function stop(): void {
  isPlaying.value = false;
}

function playOn(): void {
  const game = session.peek()?.game;
  if (!game?.awaitsInput || isGalleryOpen.peek()) return;
  const { phase, level, hasEnded } = game.sight;
  try {
    if (!hasEnded) {
      report(playOneCommand());
      return;
    }
    report(`The run ended in ${phase} on level ${level}.`);
  } catch (error) {
    reportFailure(error);
  }
  stop();
}

export function setPlaying(shouldPlay: boolean): void {
  if (shouldPlay) editedSession();
  isPlaying.value = shouldPlay;
}

export function driveAutoplay(): void {
  // A bot must never follow the player into another run, and cost it its achievements.
  watch(() => session.value, stop);
  watch(
    () => isPlaying.value && commandsPerSecond.value,
    (pace) => {
      const timer = pace ? setInterval(playOn, 1000 / pace) : undefined;
      return () => clearInterval(timer);
    },
  );
}
