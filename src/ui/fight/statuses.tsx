import type { FighterView } from '../../game/index.ts';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { steady } from '../parts/steady.ts';
import { Tip } from '../parts/tip.tsx';

/** One control for them all. With a finger's target for each, two would hide a puppet on a phone. */
export const Statuses = steady(({ statuses }: Pick<FighterView, 'statuses'>) => {
  if (statuses.length === 0) return null;
  const name = statuses.map((status) => `${status.stacks} ${status.name}`).join(', ');
  const lines = statuses.flatMap((status) =>
    statuses.length === 1 ? status.lines : `${status.name}: ${status.lines.join(' ')}`,
  );
  return (
    <Tip class="statuses" tip={{ name, lines }} aria-label={name}>
      {statuses.map(({ id, harmful, icon, stacks }) => (
        <span key={id} class={classes('status', harmful && 'harmful')}>
          <Icon name={icon} />
          {stacks}
        </span>
      ))}
    </Tip>
  );
});
