import { gameBefore, saveRun } from '../../src/game/index.ts';
import { cheat, recordRun } from '../support/recorded-run.ts';
import { button, expect, handOf, newRun, test } from './player.ts';
import {
  chooseFile,
  continueFrom,
  database,
  downloadedBy,
  openSaves,
  press,
  reloadAndContinue,
  savedRun,
} from './stored.ts';

test.use({ withStage: false });

const cardsIn = (page) => page.locator('.hand button').evaluateAll((cards) => cards.map((card) => card.ariaLabel));
const dialog = (page, name) => page.getByRole('dialog', { name });
const notice = (page) => page.getByRole('complementary', { name: 'Notice' });

test.describe('with animation', () => {
  test.use({ settings: { speed: '1', motion: 'full' } });

  test('reloading in mid-blow or in any menu rerolls nothing', async ({ page }) => {
    await newRun(page);
    for (const keys of [
      ['1', 'x', 'k'],
      ['2', 'a'],
      ['1', 'd', 'm'],
      ['3', 'x', 'Escape'],
    ]) {
      const dealt = await cardsIn(page);
      await press(page, ...keys);
      await expect.poll(() => cardsIn(page)).not.toEqual(dealt);
      const cards = await cardsIn(page);
      await reloadAndContinue(page);
      expect(await cardsIn(page)).toEqual(cards);
    }
    const { state, recording } = await savedRun(page);
    expect(recording.commands.map(({ kind }) => kind)).toEqual(['discard', 'play', 'play', 'discard']);
    expect(state).toEqual(saveRun(gameBefore(recording, 4)));
    await press(page, 'y');
    await expect(dialog(page, 'History').getByText('You discard')).toHaveCount(2);
  });

  test('a move that fills its frame is saved even if the page is left before the next', async ({ page }) => {
    await newRun(page);
    await press(page, '1');
    await page.evaluate(() => {
      // From here on the frame is overspent, and no other comes.
      let now = performance.now();
      performance.now = () => {
        now += 10;
        return now;
      };
      globalThis.requestAnimationFrame = () => 0;
    });
    await press(page, 'x');
    expect((await savedRun(page)).recording.commands).toEqual([]);
    await reloadAndContinue(page);
    expect((await savedRun(page)).recording.commands.map(({ kind }) => kind)).toEqual(['discard']);
  });
});

test('a tab killed on the boss reward resumes there, and the reward is claimed once', async ({ page, context }) => {
  await newRun(page);
  await continueFrom(
    page,
    recordRun({ seed: 'boss' }, ({ sight }) => sight.phase === 'bossReward', cheat),
  );
  await page.close({ runBeforeUnload: false });
  const next = await context.newPage();
  await next.goto('./');
  await button(next, 'Continue').click();
  await dialog(next, 'Boss defeated').getByRole('button').first().click();
  await reloadAndContinue(next);
  await expect(dialog(next, 'Boss defeated')).toHaveCount(0);
  expect((await savedRun(next)).recording.commands.filter(({ kind }) => kind === 'reward')).toHaveLength(1);
});

test('a new run asks before replacing a saved one, and a lost run leaves nothing to continue', async ({ page }) => {
  await newRun(page);
  await page.goto('./?seed=second');
  await button(page, 'New run').click();
  await button(page, 'Keep it').click();
  expect((await savedRun(page)).state.seed).toBe('test');
  await button(page, 'New run').click();
  await button(page, 'Abandon it').click();
  await expect(handOf(page)).toHaveCount(8);
  expect((await savedRun(page)).state.seed).toBe('second');

  while (!(await page.getByRole('heading', { name: 'Defeat' }).isVisible())) await press(page, '1', 'd');
  const stored = await database(page);
  expect(stored).not.toHaveProperty('run');
  expect(JSON.parse(stored['profile.history'])).toMatchObject([
    { seed: 'second', outcome: 'defeat' },
    { seed: 'test', outcome: 'abandoned' },
  ]);
  await page.reload();
  await expect(button(page, 'Continue')).toBeDisabled();
});

test('two quick presses of New run start one run, and persistent storage is asked for', async ({ page }) => {
  await page.goto('./?seed=once');
  await button(page, 'New run').evaluate((pressed) => {
    StorageManager.prototype.persist = async () => Object.assign(window, { hasAsked: true });
    pressed.click();
    pressed.click();
  });
  await expect(handOf(page)).toHaveCount(8);
  expect((await savedRun(page)).state.seed).toBe('once');
  expect((await database(page))['profile.history']).toBe('[]');
  expect(await page.evaluate('window.hasAsked')).toBe(true);
});

test('after play in a second tab, the first says so and the newer progress survives', async ({ page, context }) => {
  await newRun(page);
  const second = await context.newPage();
  await second.goto('./');
  await button(second, 'Continue').click();
  await expect(handOf(second)).toHaveCount(8);
  await press(second, '1', '2', 'x');
  const newer = await database(second);

  await expect(dialog(page, 'Open in another tab')).toBeVisible();
  await press(page, '1', 'a');
  expect(await database(page)).toEqual(newer);
  const cards = await cardsIn(second);
  await button(page, 'Play here instead').click();
  await expect.poll(() => cardsIn(page)).toEqual(cards);
  await expect(dialog(second, 'Open in another tab')).toBeVisible();
});

test('when storage is full, a notice says so, play goes on, and the last good save is kept', async ({ page }) => {
  await newRun(page);
  const good = await database(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.freeSpace = () => Object.assign(IDBObjectStore.prototype, { put });
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await press(page, '1', 'x', '1', 'x');
  await expect(notice(page)).toContainText('not being saved');
  expect(await database(page)).toEqual(good);
  await page.evaluate('freeSpace()');
  await press(page, '1', 'x');
  await expect(notice(page)).toHaveCount(0);
  expect((await savedRun(page)).recording.commands).toHaveLength(3);
});

test('when storage is denied, a notice says so, and the run can be played and exported', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'BroadcastChannel']) Object.defineProperty(window, name, { get });
  });
  await newRun(page);
  await expect(notice(page)).toContainText('not being saved');
  await press(page, '1', 'x');
  await openSaves(page);
  expect(JSON.parse(await downloadedBy(page, 'Export everything')).run.recording.commands).toHaveLength(1);
});

test('a truncated save is offered as a download, and the one before it goes on', async ({ page }) => {
  await newRun(page);
  const cards = await cardsIn(page);
  await press(page, '1', 'x');
  const truncated = (await database(page)).run.slice(0, 900);
  await database(page, { run: truncated });
  await reloadAndContinue(page);
  expect(await downloadedBy(page, 'Download it')).toBe(truncated);
  expect(await cardsIn(page)).toEqual(cards);
});

test('a save, profile and settings from a newer release outlive a new run', async ({ page }) => {
  await newRun(page);
  const newer = JSON.stringify({ ...(await savedRun(page)), version: 2 });
  await database(page, { run: newer, 'run.previous': newer, profile: '{"version":2,"laurels":9}' });
  await page.evaluate(() => localStorage.setItem('agimat.settings', '{"version":2}'));
  await page.reload();
  await expect(notice(page)).toContainText('settings cannot be read');
  await button(page, 'Continue').click();
  await expect(dialog(page, 'The save cannot be read')).toContainText('newer release');
  await button(page, 'Not now').click();
  await button(page, 'New run').click();
  await expect(handOf(page)).toHaveCount(8);
  await press(page, 'r', '1', 'x');
  await openSaves(page);
  expect(await downloadedBy(page, 'Download the run')).toBe(newer);
  expect(JSON.parse(await downloadedBy(page, 'Download the profile')).summary).toEqual({ version: 2, laurels: 9 });
  expect(await page.evaluate(() => localStorage.getItem('agimat.settings'))).toBe('{"version":2}');
});

test('an export restores everything, and a failed import changes nothing', async ({ page }) => {
  await newRun(page);
  await press(page, 'r', '1', 'x');
  const cards = await cardsIn(page);
  await openSaves(page);
  const exported = await downloadedBy(page, 'Export everything');
  await database(page, Object.fromEntries(Object.keys(await database(page)).map((key) => [key, null])));
  await page.evaluate(() => localStorage.clear());
  await newRun(page, 'seed=other');
  await openSaves(page);

  const everything = async () => [await database(page), await page.evaluate(() => ({ ...localStorage }))];
  const before = await everything();
  const halfGood = JSON.stringify({ ...JSON.parse(exported), settings: { version: 1, speed: 'warp' } });
  for (const [bad, reason] of [
    [exported.slice(0, -9), 'not valid JSON'],
    [halfGood, 'settings: speed'],
  ]) {
    await chooseFile(page, 'Import a file', bad);
    await expect(dialog(page, 'This file cannot be opened')).toContainText(reason);
    await button(page, /^OK$/).click();
  }
  expect(await everything()).toEqual(before);

  await chooseFile(page, 'Import a file', exported);
  await button(page, 'Import it').click();
  await expect(notice(page)).toContainText('imported');
  await reloadAndContinue(page);
  expect(await cardsIn(page)).toEqual(cards);
  await openSaves(page);
  expect(JSON.parse(await downloadedBy(page, 'Export everything'))).toEqual(JSON.parse(exported));
});
