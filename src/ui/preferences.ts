import { computed, effect, signal } from '@preact/signals';
import type { StageOptions } from '../render/contract.ts';
import { settings } from '../storage/settings.ts';

const systemMotion = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(systemMotion.matches);
systemMotion.addEventListener('change', () => {
  systemReducesMotion.value = systemMotion.matches;
});

export const reducedMotion = computed(() =>
  settings.value.motion === 'system' ? systemReducesMotion.value : settings.value.motion === 'reduced',
);

/** A replay's own speed, on top of the setting. */
export const haste = signal(1);

/** How much faster than usual things play out. Infinite when they are instant. */
export const speed = computed(() =>
  settings.value.speed === 'instant' ? Number.POSITIVE_INFINITY : Number(settings.value.speed) * haste.value,
);

const quality = computed(() => settings.value.quality);

export const stageOptions = computed<StageOptions>(() => ({
  quality: quality.value,
  speed: speed.value,
  reducedMotion: reducedMotion.value,
}));

effect(() => {
  const { style, classList } = document.documentElement;
  classList.toggle('still', reducedMotion.value);
  style.setProperty('--pace', String(1 / speed.value));
  style.setProperty('--text-size', String(Number(settings.value.textSize) / 100));
});
