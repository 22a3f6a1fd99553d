import { Game, MODE_IDS, type ModeId, type RunOptions } from '../../game/index.ts';
import { settings } from '../../storage/settings.ts';
import { show } from '../navigation.ts';
import { takeSeed } from '../title/next-seed.ts';
import { Session } from './session.ts';

function chosenOptions(): RunOptions {
  const { mode, adaptive } = settings.value;
  return { seed: takeSeed(), mode: MODE_IDS.includes(mode as ModeId) ? (mode as ModeId) : 'standard', adaptive };
}

/** Goes straight into the first fight, with the last hero and mode. */
export function startRun(): void {
  const game = new Game();
  const events = game.start(chosenOptions());
  const session = new Session(game, 'run');
  show(session);
  session.present(events);
}
