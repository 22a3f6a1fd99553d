import { mkdirSync, writeFileSync } from 'node:fs';
import { novice } from '../../src/lab/novice.ts';
import { PHASE_IDS } from '../../src/rules/run.ts';
import { button, expect, newRun, test } from '../browser/player.ts';
import { continueFrom, database, downloadedBy, openSaves, press } from '../browser/stored.ts';
import { optionsFor, recordRun } from '../support/recorded-run.ts';

const FOLDER = new URL('../fixtures/v1/', import.meta.url);
const keep = (name, text) => writeFileSync(new URL(`${name}.json`, FOLDER), text);

/** The first run that reaches `phase` past the second floor. */
function runAt(phase) {
  const isThere = (game) =>
    game.sight.phase === phase && game.sight.level > 20 && (phase !== 'fight' || game.view().fight.turn > 2);
  for (let index = 0; index < 100; index++) {
    const options = { ...optionsFor(index + PHASE_IDS.indexOf(phase)), mode: 'story' };
    const run = recordRun(options, (game) => isThere(game) || game.sight.level > 100, novice);
    if (isThere(run.game)) return run;
  }
  throw new Error(`No run reached "${phase}".`);
}

test.use({ withStage: false });

test('the built game writes the stored-format fixtures', async ({ page }) => {
  mkdirSync(FOLDER, { recursive: true });
  await newRun(page);
  // A run played to its end, so that the profile has something in it.
  await continueFrom(
    page,
    recordRun({ seed: 'lost' }, ({ sight }) => sight.level === 10, novice),
  );
  while (!(await page.getByRole('heading', { name: 'Defeat' }).isVisible())) await press(page, '1', 'd');
  await button(page, 'New run').click();
  await expect(page.getByRole('heading', { name: 'Fight' })).toBeAttached();

  for (const phase of ['map', 'shop', 'event', 'bossReward', 'restArea', 'fight']) {
    await continueFrom(page, runAt(phase));
    keep(`run-${phase}`, (await database(page)).run);
  }
  await press(page, 'r', '1', 'd');
  keep('database', JSON.stringify(await database(page)));
  keep('settings', await page.evaluate(() => localStorage.getItem('agimat.settings')));
  await openSaves(page);
  keep('export', await downloadedBy(page, 'Export everything'));
  keep('replay', await downloadedBy(page, 'Download it'));
});
