import { effect } from '@preact/signals';
import { h, render } from 'preact';
import { settings } from './storage/settings.ts';
import { App } from './ui/app.tsx';
import { listenToInput } from './ui/input/input.ts';
import { advice } from './ui/navigation.ts';
import { stageOptions } from './ui/preferences.ts';
import { arrive } from './ui/saves/arrival.ts';
import { CrashGuard } from './ui/saves/crash-guard.tsx';
import { prepareOffline } from './ui/saves/offline.ts';
import { sound, stage } from './ui/theatre.ts';

// The title needs none of what is imported below, so each part arrives when it is wanted.

async function raiseCurtain(): Promise<void> {
  const canvas = document.getElementById('stage') as HTMLCanvasElement;
  try {
    const { openStage } = await import('./render/open-stage.ts');
    const made = await openStage(canvas, stageOptions.peek());
    effect(() => made.setOptions(stageOptions.value));
    stage.value = made;
    canvas.classList.add('lit');
  } catch {
    advice.value = 'WebGL could not be started, so the scenery is off. The whole game still works.';
  }
}

async function startSound(): Promise<void> {
  const { createSound } = await import('./audio/sound.ts');
  const made = createSound({ music: 0, effects: 0 });
  effect(() => made.setVolumes({ music: settings.value.musicVolume, effects: settings.value.effectsVolume }));
  sound.value = made;
}

async function toggleDebugTools(): Promise<void> {
  (await import('./debug/tools.ts')).toggleDebugTools();
}

render(h(CrashGuard, null, h(App, null)), document.getElementById('app') as HTMLElement);
listenToInput({ onFirstGesture: startSound, onDebugKey: toggleDebugTools });
document.fonts.ready.then(raiseCurtain).then(prepareOffline);
arrive();
if (new URLSearchParams(location.search).has('debug')) toggleDebugTools();
