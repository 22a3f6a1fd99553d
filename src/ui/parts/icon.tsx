import paths from 'virtual:icons';
import type { JSX } from 'preact';
import type { Icon as IconName } from '../../game/index.ts';

/** Preact skips a node that is the very one it rendered last time. */
const drawn: Partial<Record<IconName, JSX.Element>> = {};

export function Icon({ name }: { name: IconName }): JSX.Element {
  drawn[name] ??= (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
  return drawn[name];
}
