import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { clamp, type FighterView, formatNumber } from '../../game/index.ts';
import { BlockBar, HealthBar } from '../parts/health-bar.tsx';
import { Icon } from '../parts/icon.tsx';
import { unhurried } from '../parts/steady.ts';
import { useSession } from '../session/context.ts';
import { planOf } from './plan.ts';

interface BarsProps {
  fighter: Pick<FighterView, 'key' | 'name' | 'hp' | 'maxHp' | 'block'>;
  marksHalf: boolean;
}

const shareOf = (part: number, whole: number): number => (whole === 0 ? 1 : clamp(part / whole, 0, 1));

/** A selection changes only how much of each bar would be spared, so the bars themselves are not rendered again. */
const Bars = unhurried(({ fighter, marksHalf }: BarsProps) => {
  const { key, hp, block } = fighter;
  const { preview } = planOf(useSession());
  const enemy = preview?.enemies.find((each) => each.key === key);
  const bars = useMemo(
    () => (
      <>
        <HealthBar fighter={fighter} marksHalf={marksHalf} />
        <BlockBar block={fighter.block} />
      </>
    ),
    [fighter, marksHalf],
  );
  const spared = {
    '--hp-spared': shareOf(enemy?.afterHit ?? preview?.hero.after ?? hp, hp),
    '--block-spared': shareOf(block - (enemy?.blocked ?? 0), block),
  };
  return (
    <span class="bars" style={spared}>
      {bars}
    </span>
  );
});

interface PlateProps {
  fighter: FighterView;
  marksHalf?: boolean;
  children: ComponentChildren;
}

export function Plate({ fighter, marksHalf = false, children }: PlateProps): JSX.Element {
  const { key, name, hp, maxHp, block } = fighter;
  return (
    <div class="plate">
      <div class="vitals">
        {block > 0 && (
          <span class="block-badge" role="img" aria-label={`${formatNumber(block)} Block`}>
            <Icon name="gi:checked-shield" />
            {formatNumber(block)}
          </span>
        )}
        <Bars fighter={{ key, name, hp, maxHp, block }} marksHalf={marksHalf} />
      </div>
      {children}
    </div>
  );
}
