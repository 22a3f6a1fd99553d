import type { Page } from '@playwright/test';
import { HERO } from '../../src/components/entities.ts';
import { RELICS } from '../../src/content/relics.ts';
import { Game, playScenario } from '../../src/game/index.ts';
import { MOST_RELIC_SLOTS } from '../../src/rules/run.ts';
import { RUN_KEY } from '../../src/storage/database.ts';
import { type RunInProgress, runFile } from '../../src/storage/saved-run.ts';
import { historyOf, LONGEST_HISTORY } from '../../src/ui/session/history.ts';
import { runTo } from '../runs.ts';
import { button, openTitle, store, type Tab } from './site.ts';

const SETTLING_MS = 3000;
const TURN_MS = 1500;
const TURNS = 4;
/** A tenth of a second on a display. Software WebGL takes so long over a frame that keys would otherwise share one. */
const FRAMES_BETWEEN_KEYS = 6;

/** As much as a fight can put on stage, with enemies that neither kill nor die. */
export const CROWDED_FIGHT = {
  level: 35,
  hero: { relics: RELICS.ids.slice(0, MOST_RELIC_SLOTS), charges: 3 },
  enemies: ['kapre', 'tikbalang', 'aswang', 'manananggal', 'sigbin'].map((id) => ({ id, hp: 1e6, damage: 5 })),
};

/** Waits until playback, the interface's flourishes and the stage's gestures have all ended. */
export async function settle(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const { shown, view } = agimat.session;
    const isEndless = ({ effect }: Animation): boolean => effect?.getTiming().iterations === Number.POSITIVE_INFINITY;
    return (
      shown.value === view.value &&
      document.getAnimations().every((each) => each.playState !== 'running' || isEndless(each))
    );
  });
  await page.waitForTimeout(SETTLING_MS);
}

/** As the player's own run, with a past, so that every move is judged for achievements and saved at its full size. */
function crowdedRun(): RunInProgress {
  const game = new Game();
  playScenario(game, CROWDED_FIGHT);
  game.world.Progress.edited[HERO] = 0;
  const { recording } = runTo(CROWDED_FIGHT.level);
  const past = new Game();
  past.start(recording.options);
  const history = recording.commands.flatMap((command) => historyOf(past.submit(command)));
  return { game, history: history.slice(-LONGEST_HISTORY), recording };
}

export async function openCrowdedFight({ page }: Tab): Promise<void> {
  await openTitle(page);
  await store(page, { [RUN_KEY]: JSON.stringify(runFile(crowdedRun())) });
  await openTitle(page);
  await button(page, 'Continue').click();
  await page.locator('.hand').waitFor();
  await settle(page);
}

function waitForFrames(page: Page, count: number): Promise<void> {
  return page.evaluate(async (frames) => {
    for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Specials first, since they hit every enemy at once. Each choice of cards cuts short the turn before. */
export async function playTurns(page: Page): Promise<void> {
  for (let turn = 0; turn < TURNS; turn++) {
    await page.keyboard.press('b');
    await waitForFrames(page, FRAMES_BETWEEN_KEYS);
    await page.keyboard.press(turn < CROWDED_FIGHT.hero.charges ? 's' : 'a');
    await page.waitForTimeout(TURN_MS);
  }
}
