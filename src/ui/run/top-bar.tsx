import type { JSX } from 'preact';
import { formatNumber, type Icon as IconName, LEVELS_PER_FLOOR } from '../../game/index.ts';
import { bound, CONTROLS } from '../input/controls.ts';
import { openPanel } from '../navigation.ts';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { useSlice } from '../parts/steady.ts';
import { Tip } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { Potions } from './potions.tsx';

export const REFERENCES = [
  ['hands', 'gi:poker-hand'],
  ['deck', 'gi:card-pick'],
  ['map', 'gi:treasure-map'],
  ['history', 'gi:scroll-unfurled'],
  ['glossary', 'gi:open-book'],
] as const satisfies readonly (readonly [string, IconName])[];

function Pips({ row }: { row: number }): JSX.Element {
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: LEVELS_PER_FLOOR - 1 }, (_, each) => (
        <i key={each} class={classes(each <= row && 'done')} />
      ))}
      <Icon name="gi:crowned-skull" />
    </span>
  );
}

export function TopBar(): JSX.Element {
  const { shown } = useSession();
  const { floor, level, ginto, tier } = useSlice(() => {
    const { floor, level, hero, difficulty } = shown.value;
    return {
      floor: { number: floor.number, name: floor.name, row: floor.row },
      level,
      ginto: hero.ginto,
      tier: difficulty.enabled ? difficulty.tier : 'fixed',
    };
  });
  return (
    <header class="top-bar">
      <p class="place">
        <strong>
          Floor {floor.number}
          <span class="floor-name"> · {floor.name}</span>
        </strong>
        <span>Level {level}</span>
        <Pips row={floor.row} />
      </p>
      <Tip
        class="tool purse"
        tip={{ name: 'Ginto', lines: ['Gold. Fights pay it, and shops take it.'] }}
        aria-label={`${ginto} Ginto`}
      >
        <Icon name="gi:two-coins" />
        {formatNumber(ginto)}
      </Tip>
      <Potions />
      <button
        type="button"
        class={`tool tier ${tier}`}
        aria-label={`Difficulty: ${tier}`}
        onClick={() => openPanel('difficulty')}
      >
        <Icon name="gi:scales" />
        <span>{tier}</span>
      </button>
      <nav class="references" aria-label="References">
        {REFERENCES.map(([panel, icon]) => (
          <Tip
            key={panel}
            class="tool"
            tip={{ name: `${CONTROLS[panel][0]} (${bound(panel)['aria-keyshortcuts']})`, lines: [] }}
            aria-label={CONTROLS[panel][0]}
            {...bound(panel)}
            onClick={() => openPanel(panel)}
          >
            <Icon name={icon} />
          </Tip>
        ))}
      </nav>
      <button type="button" class="tool" aria-label="Menu" data-menu onClick={() => openPanel('menu')}>
        <Icon name="gi:cog" />
      </button>
    </header>
  );
}
