/// <reference types="vite/types/importMeta.d.ts" />
import { seedStreams } from '../../rules/random.ts';

/** Sixteen hex digits that change when the text does. It guards against accidents, not against forgery. */
export function fingerprint(text: string): string {
  const words = new Int32Array(2);
  seedStreams(words, text);
  return Array.from(words, (word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** Rewording these cannot change how a run goes, so it leaves old replays playable. */
const PROSE = new Set(['name', 'lore', 'text', 'icon', 'puppet']);

function describeRules(): string {
  const modules = import.meta.glob<object>(['../../rules/*.ts', '../../content/**/*.ts'], { eager: true });
  // Bundlers list a module's exports in different orders.
  const exports = Object.values(modules).flatMap((module) => Object.entries(module));
  return exports
    .filter(([, value]) => typeof value !== 'function')
    .map((entry) => JSON.stringify(entry, (key, value) => (PROSE.has(key) ? undefined : value)))
    .sort()
    .join();
}

let knownVersion: string | undefined;

/**
 * The fingerprint of all the data that `rules` and `content` export, so nobody has to remember to bump it. A change
 * to the code alone is caught by a replay's checksum instead.
 */
export function rulesVersion(): string {
  knownVersion ??= fingerprint(describeRules());
  return knownVersion;
}
