import AxeBuilder from '@axe-core/playwright';
import { agimat } from '../support/command.ts';
import { cheat, recordRun } from '../support/recorded-run.ts';
import { button, expect, handOf, newRun, test } from './player.ts';
import { chooseFile, continueFrom, database, downloadedBy, openSaves, press, savedRun } from './stored.ts';

test.use({ withStage: false, expectedErrors: /A planted fault/ });

const seek = (page) => page.getByRole('slider', { name: 'Seek' });
const violationsIn = async (page) =>
  (await new AxeBuilder({ page }).analyze()).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${id}: ${html}`),
  );

test('a linked replay plays, steps and seeks by keyboard, and touches nothing stored', async ({ page }) => {
  const seed = '<img src=x onerror=alert(1)>';
  const shared = recordRun({ seed }, ({ sight }) => sight.phase === 'bossReward', cheat);
  const { length } = shared.recording.commands;
  await newRun(page);
  const own = (await database(page)).run;
  await continueFrom(page, shared);
  await page.getByRole('dialog').getByRole('button').first().click();
  await openSaves(page);
  await button(page, 'Copy its link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  expect(await violationsIn(page)).toEqual([]);
  const before = await database(page, { run: own });

  await page.goto('about:blank');
  await page.goto(link);
  await expect(button(page, 'Pause')).toBeFocused();
  await expect(seek(page)).not.toHaveValue('0');
  await press(page, 'Enter');
  await seek(page).press('End');
  await seek(page).press('ArrowLeft');
  await expect(seek(page)).toHaveValue(`${length}`);
  // The reward's dialog is part of the picture, and leaves the bar within reach.
  await expect(page.getByText('Boss defeated')).toBeVisible();
  await button(page, 'Step back').click();
  await press(page, '1', 'a');
  await expect(seek(page)).toHaveValue(`${length - 1}`);
  await expect(page.locator('.hand [aria-pressed=true]')).toHaveCount(0);
  await seek(page).press('Home');
  await button(page, 'Step forward').press('Enter');
  await expect(seek(page)).toHaveValue('1');
  await press(page, 'ArrowRight', 'Enter', 'Enter', 'Enter');
  await expect(button(page, 'Speed: 8×')).toBeFocused();
  expect(await violationsIn(page)).toEqual([]);

  for (const [width, height] of [
    [390, 844],
    [844, 390],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    for (const control of await page.locator('.replay-bar :is(button, input)').all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
      const box = await control.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
  }
  await button(page, /^Play$/).click();
  await expect(seek(page)).toHaveValue(`${length + 1}`);
  await press(page, 'Escape');
  await expect(page.getByRole('dialog', { name: 'Menu' })).toContainText(seed);
  await press(page, 'Escape');
  await button(page, 'Close the replay').click();
  await expect(button(page, 'Continue')).toBeEnabled();
  expect(await database(page)).toEqual(before);
});

test('a replay file passes the command, is watched in mid-run, and says so if its rules differ', async ({ page }) => {
  await newRun(page);
  await press(page, '1', 'x', '1', 'a');
  await openSaves(page);
  const input = await downloadedBy(page, 'Download it');
  expect(JSON.parse(agimat(['replay', '-'], { input }).stdout)).toMatchObject({ seed: 'test', commands: 2 });

  await chooseFile(page, 'Open a replay file', JSON.stringify({ ...JSON.parse(input), rules: 'f00d' }));
  await expect(page.getByRole('dialog', { name: 'cannot be opened' })).toContainText('made under other rules');
  await button(page, /^OK$/).click();
  await chooseFile(page, 'Open a replay file', input);
  await button(page, 'Close the replay').click();
  await press(page, '1', 'x');
  expect((await savedRun(page)).recording.commands).toHaveLength(3);

  await page.goto('./#replay=eJzLyA');
  await expect(page.getByRole('dialog', { name: 'cannot be shown' })).toContainText('damaged or cut short');
});

test('an error inside the rules offers a bug report with the replay, and resumes', async ({ page }) => {
  await newRun(page);
  await press(page, '1', 'x', '2');
  const { state } = await savedRun(page);
  await page.evaluate(() => {
    const { push } = Array.prototype;
    Array.prototype.push = function (...items) {
      if (items[0]?.type !== 'hand' || !window.isArmed) return push.apply(this, items);
      window.isArmed = false;
      throw new Error('A planted fault');
    };
    addEventListener('click', () => Object.assign(window, { isArmed: true }), { capture: true, once: true });
  });
  await press(page, 'a');
  await expect(page.getByRole('heading', { name: 'The lantern flickered' })).toBeFocused();
  expect(await violationsIn(page)).toEqual([]);
  const input = await downloadedBy(page, 'Download a bug report');
  expect(JSON.parse(input)).toMatchObject({ error: { message: 'A planted fault' }, failedCommand: { kind: 'play' } });
  expect(JSON.parse(agimat(['replay', '-'], { input }).stdout)).toMatchObject({ commands: 1 });
  await button(page, 'Resume').click();
  await expect(handOf(page)).toHaveCount(8);
  expect((await savedRun(page)).state).toEqual(state);
});
