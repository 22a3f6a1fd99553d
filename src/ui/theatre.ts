import { effect, signal } from '@preact/signals';
import type { Music, Sound, SoundDetails, SoundEffect } from '../audio/contract.ts';
import type { Cue, Figure, Scene, Stage } from '../render/contract.ts';

// The stage and the sound arrive late, or never. The interface talks to them through here and works either way.

export const stage = signal<Stage | null>(null);
export const sound = signal<Sound | null>(null);
export const music = signal<Music>({ theme: 1, mood: 'title' });

effect(() => sound.value?.setMusic(music.value));

export function playSound(name: SoundEffect, details?: SoundDetails): void {
  sound.peek()?.play(name, details);
}

export function cue(what: Cue): void {
  stage.peek()?.cue(what);
}

function figureOf(element: HTMLElement): Figure {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { figure = '', puppet = '', phase } = element.dataset;
  return { key: figure, puppet, box: { x, y, width, height }, phase: phase === '2' ? 2 : 1 };
}

/** The page decides the layout. This tells the stage where the ground and each puppet's box have ended up. */
function syncStage(): void {
  const arena = document.querySelector<HTMLElement>('.arena');
  const target = stage.peek();
  if (!arena || !target) return;
  const { theme, mood } = arena.dataset;
  target.setScene({ theme: Number(theme), mood: mood as Scene['mood'], ground: arena.getBoundingClientRect().bottom });
  target.setFigures(Array.from(arena.querySelectorAll<HTMLElement>('[data-figure]'), figureOf));
}

let isSyncQueued = false;

export function queueStageSync(): void {
  if (isSyncQueued) return;
  isSyncQueued = true;
  queueMicrotask(() => {
    isSyncQueued = false;
    syncStage();
  });
}

stage.subscribe(queueStageSync);
addEventListener('scroll', queueStageSync, { capture: true, passive: true });
