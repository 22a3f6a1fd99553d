import paths from 'virtual:icons';
import type { JSX } from 'preact';
import type { Icon as IconName } from '../../game/index.ts';

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
