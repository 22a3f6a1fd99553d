import type { JSX } from 'preact';
import { HEROES_INFO } from '../../content/heroes-info.ts';
import { settings } from '../../storage/settings.ts';
import { loadPlay } from '../lazy-play.ts';
import { openPanel, type PanelId } from '../navigation.ts';
import { Arena, Puppet } from '../parts/arena.tsx';
import { Button } from '../parts/button.tsx';
import { Heading } from '../parts/heading.tsx';
import { canContinue } from '../saves/own-run.ts';

const PANELS: readonly [PanelId, string][] = [
  ['setup', 'Hero and mode'],
  ['codex', 'Codex'],
  ['records', 'Records'],
  ['glossary', 'How to play'],
  ['settings', 'Settings'],
  ['saves', 'Saves'],
  ['credits', 'Credits'],
];

export function Title(): JSX.Element {
  const hero = HEROES_INFO.find(({ id }) => id === settings.value.hero)?.id ?? HEROES_INFO[0].id;
  return (
    <main class="screen title">
      <Arena theme={1} mood="calm" tune="title" span={1250}>
        <div class="stand">
          <Puppet figure="title-hero" puppet={hero} size="hero" />
        </div>
        <div class="stand">
          <Puppet figure="title-foe" puppet="kapre" size="elite" />
        </div>
        <div class="logo">
          <span class="baybayin" aria-hidden="true">
            ᜀᜄᜒᜋᜆ᜔
          </span>
          <Heading>Agimat</Heading>
          <p>Ten floors. Ten tyrants. Five cards at a time.</p>
        </div>
      </Arena>
      <nav class="title-menu" aria-label="Main menu" data-start>
        <div class="row">
          <Button class="primary large" onPress={async () => (await loadPlay()).startRun()}>
            New run
          </Button>
          <Button class="large" unavailable={!canContinue.value} onPress={async () => (await loadPlay()).continueRun()}>
            Continue
          </Button>
        </div>
        <div class="row">
          {PANELS.map(([panel, name]) => (
            <Button key={panel} class="quiet" onPress={() => openPanel(panel)}>
              {name}
            </Button>
          ))}
        </div>
      </nav>
    </main>
  );
}
