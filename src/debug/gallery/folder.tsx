import { signal } from '@preact/signals';
import type { GUI } from 'lil-gui';
import { render } from 'preact';
import { music } from '../../ui/theatre.ts';
import { addToggle } from '../dock/folders.ts';
import { mount, watch } from '../dock/lifetime.ts';
import { liveView } from '../live-game.ts';
import { ELEMENTS, MOODS, TUNES } from './exhibits.ts';
import { details, Gallery, mood, tune } from './gallery.tsx';

const HIGHEST_STEP = 14;

export const isGalleryOpen = signal(false);

function closeGallery(): void {
  isGalleryOpen.value = false;
}

function toggleGallery(): void {
  if (document.querySelector('dialog:modal')) throw new Error("Close the game's dialog first.");
  isGalleryOpen.value = !isGalleryOpen.value;
}

/** The hidden game must not be played by accident. Its keys are heard on the window, so they stop short of that. */
function keepKeysFromGame(event: KeyboardEvent): void {
  if (event.key === '`') return;
  event.stopPropagation();
  if (event.key === 'Escape') closeGallery();
}

/** Returns a function that gives the screen, the keys and the music back. */
function takeScreen(holder: HTMLElement): () => void {
  const app = document.getElementById('app') as HTMLElement;
  const musicBefore = music.peek();
  app.inert = true;
  document.addEventListener('keydown', keepKeysFromGame);
  render(<Gallery />, holder);
  return () => {
    render(null, holder);
    document.removeEventListener('keydown', keepKeysFromGame);
    app.inert = false;
    music.value = musicBefore;
  };
}

export function addGallery(folder: GUI, root: HTMLElement): void {
  const holder = mount(root, null);
  addToggle(folder, () => (isGalleryOpen.value ? 'Close the gallery' : 'Open the gallery'), toggleGallery);
  folder.add(mood, 'value', MOODS).name('light');
  folder.add(tune, 'value', TUNES).name('music');
  folder.add(details, 'element', ELEMENTS);
  folder.add(details, 'force', 0, 1, 0.05);
  folder.add(details, 'step', 0, HIGHEST_STEP, 1).name('pitch step');

  // Whatever another tool does to the game is there to be seen.
  watch(() => liveView.value, closeGallery);
  watch(
    () => isGalleryOpen.value,
    (isOpen) => isOpen && takeScreen(holder),
  );
}
