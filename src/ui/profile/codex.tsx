import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Codex as CodexPages, type CreaturePage, codexOf, type RelicPage } from '../../game/index.ts';
import { profile } from '../../storage/profile.ts';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { Options } from '../parts/options.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { Lines } from '../parts/tip.tsx';

const SECTIONS = ['relics', 'monsters', 'bosses'] as const satisfies readonly (keyof CodexPages)[];

function RelicEntry({ page }: { page: RelicPage }): JSX.Element {
  return (
    <li class={classes('entry', page.rarity)}>
      <span class="medal">
        <Icon name={page.icon} />
      </span>
      <div>
        <h3>{page.name}</h3>
        <small>
          Act {page.act} · {page.rarity}
        </small>
        <Lines text={page} />
      </div>
    </li>
  );
}

function CreatureEntry({ page }: { page: CreaturePage }): JSX.Element {
  return (
    <li class="entry">
      <span class="lantern">
        <Portrait puppet={page.id} />
      </span>
      <div>
        <h3>{page.name}</h3>
        <small>
          Floor {page.floor} · {page.rank}
        </small>
        <Lines text={page} />
        {page.moves.map(({ name, text, phase }) => (
          <span key={`${phase} ${name}`} class="line muted">
            <b>
              {name}
              {phase === 2 && ' (phase 2)'}:
            </b>{' '}
            {text}
          </span>
        ))}
      </div>
    </li>
  );
}

/** Everything that the player has met. */
export function Codex(): JSX.Element {
  const codex = useMemo(() => codexOf(profile.value), [profile.value]);
  const section = useSignal<keyof CodexPages>('relics');
  const metIn = (name: keyof CodexPages): (RelicPage | CreaturePage)[] => codex[name].filter((page) => page.isMet);
  const met = metIn(section.value);
  const unmet = codex[section.value].filter((page) => !page.isMet);
  return (
    <>
      <Options
        label="Show"
        value={section.value}
        options={SECTIONS.map((name) => [name, `${name} ${metIn(name).length}/${codex[name].length}`])}
        onChange={(name) => {
          section.value = name;
        }}
      />
      <ul class={`entries ${section.value}-pages`}>
        {met.map((page) =>
          'moves' in page ? <CreatureEntry key={page.id} page={page} /> : <RelicEntry key={page.id} page={page} />,
        )}
      </ul>
      {unmet.length > 0 && (
        <p class="muted">{unmet.length} more wait below. Each is written here once you have met it.</p>
      )}
      <div class="unmet" aria-hidden="true">
        {unmet.map((page) => (
          <span key={page.id} class="medal">
            <Icon name={'icon' in page ? page.icon : 'gi:uncertainty'} />
          </span>
        ))}
      </div>
    </>
  );
}
