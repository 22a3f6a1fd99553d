import type { JSX } from 'preact';
import { CONTROLS } from '../input/controls.ts';
import { openPanel, show } from '../navigation.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { REFERENCES } from '../run/top-bar.tsx';
import { useSession } from '../session/context.ts';

export function Menu(): JSX.Element {
  const { seed, mode } = useSession().view.value;
  return (
    <>
      <div class="menu" data-start>
        {REFERENCES.map(([panel, icon]) => (
          <Button key={panel} onPress={() => openPanel(panel)}>
            <Icon name={icon} />
            {CONTROLS[panel][0]}
          </Button>
        ))}
        <Button onPress={() => openPanel('difficulty')}>
          <Icon name="gi:scales" />
          Difficulty
        </Button>
        <Button onPress={() => openPanel('codex')}>
          <Icon name="gi:bookshelf" />
          Codex
        </Button>
        <Button onPress={() => openPanel('settings')}>
          <Icon name="gi:cog" />
          Settings
        </Button>
        <Button onPress={() => openPanel('saves')}>
          <Icon name="gi:locked-chest" />
          Saves
        </Button>
        <Button onPress={() => show(null)}>
          <Icon name="gi:exit-door" />
          Title
        </Button>
      </div>
      <p class="muted seed">
        Mode: {mode}. Seed: <b>{seed}</b>
      </p>
    </>
  );
}
