import { signal } from '@preact/signals';
import * as v from 'valibot';

const SETTINGS_VERSION = 1;
const STORAGE_KEY = 'agimat.settings';

export const SPEEDS = ['1', '2', '4', 'instant'] as const;
export const MOTIONS = ['system', 'full', 'reduced'] as const;
export const QUALITIES = ['auto', 'low', 'medium', 'high'] as const;
export const TEXT_SIZES = ['100', '125', '150', '200'] as const;

const volume = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

/** Every field has a default, so settings from before a field existed still open. */
export const SETTINGS_FORMAT = v.object({
  version: v.literal(SETTINGS_VERSION),
  speed: v.optional(v.picklist(SPEEDS), '1'),
  motion: v.optional(v.picklist(MOTIONS), 'system'),
  quality: v.optional(v.picklist(QUALITIES), 'auto'),
  textSize: v.optional(v.picklist(TEXT_SIZES), '100'),
  musicVolume: v.optional(volume, 0.7),
  effectsVolume: v.optional(volume, 0.8),
  sortBy: v.optional(v.picklist(['rank', 'suit']), 'rank'),
  /** Only the keys that differ from the defaults, by control. */
  keys: v.optional(v.record(v.string(), v.string()), {}),
  lessonsSeen: v.optional(v.array(v.string()), []),
  /** What "New run" starts. */
  hero: v.optional(v.string(), 'babaylan'),
  mode: v.optional(v.string(), 'standard'),
  trial: v.optional(v.number(), 1),
  adaptive: v.optional(v.boolean(), true),
});

export type Settings = v.InferOutput<typeof SETTINGS_FORMAT>;

const DEFAULTS = v.parse(SETTINGS_FORMAT, { version: SETTINGS_VERSION });

/** Null when something is stored that this release cannot read, or when storage is denied. */
function readSettings(): Settings | null {
  try {
    const text = localStorage.getItem(STORAGE_KEY);
    return text === null ? DEFAULTS : v.parse(SETTINGS_FORMAT, JSON.parse(text));
  } catch {
    return null;
  }
}

export const settings = signal<Settings>(readSettings() ?? DEFAULTS);

function store(next: Settings): void {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(next));
  } catch {
    // Storage is full. The change still holds until the page is closed.
  }
}

/** Changes apply at once. They are stored too, unless that would overwrite settings that could not be read. */
export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...changes };
  const stored = readSettings();
  if (stored) store({ ...stored, ...changes });
}

/** Overwrites whatever is stored, readable or not. */
export function replaceSettings(next: Settings): void {
  settings.value = next;
  store(next);
}

/** The stored text, if this release cannot read it. */
export function unreadableSettings(): string | null {
  try {
    return readSettings() ? null : localStorage.getItem(STORAGE_KEY);
  } catch {
    return null;
  }
}
