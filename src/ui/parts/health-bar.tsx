import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type FighterView, formatNumber } from '../../game/index.ts';
import { classes } from './classes.ts';

interface HealthBarProps {
  fighter: Pick<FighterView, 'name' | 'hp' | 'maxHp'>;
  marksHalf?: boolean;
}

function healthBand(share: number): string {
  if (share > 2 / 3) return 'hale';
  return share > 1 / 3 ? 'hurt' : 'dying';
}

export function HealthBar({ fighter: { name, hp, maxHp }, marksHalf }: HealthBarProps): JSX.Element {
  return (
    <span
      class={classes('health', healthBand(hp / maxHp), marksHalf && 'marks-half')}
      role="img"
      aria-label={`${name}: ${formatNumber(hp)} of ${formatNumber(maxHp)} HP`}
      style={{ '--now': hp / maxHp }}
    >
      <i class="trail" />
      <i class="at-risk" />
      <i class="kept" />
      <b>
        {formatNumber(hp)}
        <span class="of-max"> / {formatNumber(maxHp)}</span>
      </b>
    </span>
  );
}

/** Plating over the health bar. It is full when Block is gained, and drains as that is broken. */
export function BlockBar({ block }: { block: number }): JSX.Element | null {
  const most = useRef(0);
  most.current = block === 0 ? 0 : Math.max(most.current, block);
  if (block === 0) return null;
  return (
    <span class="plating" style={{ '--now': block / most.current }}>
      <i class="at-risk" />
      <i class="kept" />
    </span>
  );
}
