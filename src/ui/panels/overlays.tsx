import type { JSX } from 'preact';
import { closePanel, type PanelId, panels, session } from '../navigation.ts';
import { Dialog } from '../parts/dialog.tsx';
import { Tooltip } from '../parts/tip.tsx';
import { Codex } from '../profile/codex.tsx';
import { Records } from '../profile/records.tsx';
import { Review } from '../review/review.tsx';
import { Question } from '../saves/question.tsx';
import { SavesPanel } from '../saves/saves-panel.tsx';
import { SessionContext } from '../session/context.ts';
import { Credits } from './credits.tsx';
import { Deck } from './deck.tsx';
import { Difficulty } from './difficulty.tsx';
import { Glossary } from './glossary.tsx';
import { Hands } from './hands.tsx';
import { History } from './history.tsx';
import { MapPanel } from './map.tsx';
import { Menu } from './menu.tsx';
import { SettingsPanel } from './settings.tsx';
import { Setup } from './setup.tsx';

const PANELS: Record<PanelId, [title: string, Body: () => JSX.Element, size?: string]> = {
  menu: ['Menu', Menu, 'narrow'],
  setup: ['Hero and mode', Setup, 'wide'],
  settings: ['Settings', SettingsPanel],
  saves: ['Saves and replays', SavesPanel],
  deck: ['Deck', Deck, 'wide'],
  hands: ['Poker hands', Hands],
  glossary: ['How to play', Glossary, 'wide'],
  history: ['History', History],
  difficulty: ['Difficulty', Difficulty],
  map: ['Map', MapPanel, 'wide'],
  review: ['Review', Review, 'wide'],
  codex: ['Codex', Codex, 'wide'],
  records: ['Records', Records, 'wide'],
  credits: ['Credits', Credits],
};

/** Whatever can open over any screen. */
export function Overlays(): JSX.Element {
  return (
    <SessionContext.Provider value={session.value}>
      {panels.value.map((panel) => {
        const [title, Body, size] = PANELS[panel];
        return (
          <Dialog key={panel} title={title} class={size} onClose={() => closePanel(panel)}>
            <Body />
          </Dialog>
        );
      })}
      <Question />
      <Tooltip />
    </SessionContext.Provider>
  );
}
