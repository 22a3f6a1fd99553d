import type { GUI } from 'lil-gui';
import type { JSX } from 'preact';
import { Step } from '../../components/pending.ts';
import { SCHEDULE } from '../../systems/schedule.ts';
import { session } from '../../ui/navigation.ts';
import type { Session } from '../../ui/session/session.ts';
import { addButton, addReadout, addSwitch } from '../dock/folders.ts';
import { mount, watch } from '../dock/lifetime.ts';
import { type Row, Rows } from '../dock/rows.tsx';
import { liveGame, onEveryStep } from '../live-game.ts';
import { isSwitchedOn, release, setStepping, stepOneTick, switchSystem } from './controls.ts';
import { publishTimings, resetTimings, timeSystem, timings } from './timing.ts';

function SystemTiming({ place }: { place: number }): JSX.Element {
  const { runs, ms } = timings.value[place];
  return <span title="Runs × mean time">{runs === 0 ? '–' : `${runs} × ${Math.round((ms * 1000) / runs)} µs`}</span>;
}

function PendingSteps(): JSX.Element {
  const pending = liveGame()?.world.pending.steps ?? 0;
  const rows = SCHEDULE.filter(({ takes }) => takes & pending).map(({ name, takes }): Row => {
    const steps = Object.entries(Step).filter(([, bit]) => bit & takes & pending);
    return [name, steps.map(([step]) => step).join(', ')];
  });
  return <Rows title="Pending steps" rows={rows.length > 0 ? rows : [['none', 'the game awaits input']]} />;
}

/** Returns a function that hands the game back as it was found. */
function attachTo(target: Session): () => void {
  target.game.probe = timeSystem;
  return () => {
    target.game.probe = null;
    release(target);
  };
}

export function addSystems(folder: GUI): void {
  watch(
    () => session.value,
    (shown) => shown && attachTo(shown),
  );
  onEveryStep(publishTimings);

  SCHEDULE.forEach((system, place) => {
    const widget = addSwitch(
      folder,
      system.name,
      () => isSwitchedOn(system),
      (isOn) => switchSystem(system, isOn),
    );
    mount(widget, <SystemTiming place={place} />).className = 'debug-timing';
  });
  addButton(folder, 'Reset the timings', resetTimings);
  addSwitch(folder, 'tick by hand', () => liveGame()?.isStepping ?? false, setStepping);
  addButton(folder, 'Step one tick', stepOneTick);
  addReadout(folder, <PendingSteps />);
}
