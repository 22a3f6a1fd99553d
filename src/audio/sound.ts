import type { Music, Sound, SoundDetails, SoundEffect, Volumes } from './contract.ts';
import { createEnsemble, type Ensemble, SCHEDULE_SECONDS } from './ensemble.ts';
import { castInstruments } from './foundry.ts';

/** Puts the ensemble on the speakers, and lets it sleep whenever nobody could hear it. */
export function createSound(volumes: Volumes): Sound {
  const context = new AudioContext();
  // Calls made while the instruments are being cast wait here, in order.
  const ready = castInstruments().then((bank) => createEnsemble(context, bank, volumes));
  let isMuted = areAllZero(volumes);
  let timer: number | undefined;

  function isHeard(): boolean {
    return !isMuted && !document.hidden;
  }

  function wakeOrSleep(): void {
    // Both reject only when there is no output device, and then silence is the right result.
    (isHeard() ? context.resume() : context.suspend()).catch(() => undefined);
    void ready.then(keepTime);
  }

  function keepTime(ensemble: Ensemble): void {
    window.clearTimeout(timer);
    if (!isHeard() || context.state !== 'running' || !ensemble.hasMusic()) return;
    ensemble.scheduleAhead();
    timer = window.setTimeout(keepTime, SCHEDULE_SECONDS * 1000, ensemble);
  }

  context.addEventListener('statechange', () => void ready.then(keepTime));
  document.addEventListener('visibilitychange', wakeOrSleep);
  // Safari starts a context only inside a gesture, both at first and after a phone call.
  for (const gesture of ['pointerup', 'keydown']) {
    document.addEventListener(gesture, () => context.state !== 'running' && wakeOrSleep(), { capture: true });
  }
  wakeOrSleep();

  return {
    play(effect: SoundEffect, details?: SoundDetails): void {
      void ready.then((ensemble) => {
        // A stopped context would save effects up, and let them all go when it woke.
        if (isHeard() && context.state === 'running') ensemble.play(effect, details);
      });
    },
    setMusic(music: Music): void {
      void ready.then((ensemble) => {
        ensemble.setMusic(music);
        keepTime(ensemble);
      });
    },
    setVolumes(next: Volumes): void {
      isMuted = areAllZero(next);
      void ready.then((ensemble) => ensemble.setVolumes(next));
      wakeOrSleep();
    },
  };
}

function areAllZero({ music, effects }: Volumes): boolean {
  return music <= 0 && effects <= 0;
}
