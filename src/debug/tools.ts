import type { Stage } from '../render/contract.ts';
import { session } from '../ui/navigation.ts';
import type { Session } from '../ui/session/session.ts';
import { stage } from '../ui/theatre.ts';
import { addBots } from './bots/folder.tsx';
import { addCheats } from './cheats.ts';
import { addDifficulty } from './difficulty/folder.tsx';
import { openDock } from './dock/dock.tsx';
import { addFolder } from './dock/folders.ts';
import { closeEverything, isAnythingOpen } from './dock/lifetime.ts';
import { addInspector } from './entities/folder.tsx';
import { addGallery } from './gallery/folder.tsx';
import { createMeters } from './meters.ts';
import { addScenarios, loadScenario } from './scenarios/folder.ts';
import { addSystems } from './systems/folder.tsx';

/** For the console, browser tests and scripts. It outlives the panel, and costs nothing while unused. */
const agimat = {
  get session(): Session | null {
    return session.peek();
  },
  get stage(): Stage | null {
    return stage.peek();
  },
  scenario: loadScenario,
};
Object.assign(window, { agimat });

function openTools(): void {
  const { root, gui } = openDock(createMeters(), closeEverything);
  addSystems(addFolder(gui, 'Systems'));
  addInspector(addFolder(gui, 'Entities'));
  addCheats(addFolder(gui, 'Cheats'));
  addScenarios(addFolder(gui, 'Scenario'));
  addDifficulty(addFolder(gui, 'Difficulty'));
  addBots(addFolder(gui, 'Bots'));
  addGallery(addFolder(gui, 'Gallery'), root);
}

export function toggleDebugTools(): void {
  if (isAnythingOpen()) closeEverything();
  else openTools();
}
