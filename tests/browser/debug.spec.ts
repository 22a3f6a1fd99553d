import { expect } from '@playwright/test';
import { button, handOf, newRun, test } from './player.ts';

const toolsOf = (page) => page.locator('.debug-tools');
const press = (page, name) => button(toolsOf(page), name).click();
const statusOf = (page) => toolsOf(page).getByRole('status');
const field = (page, role, name) => toolsOf(page).getByRole(role, { name, exact: true });
const readout = (page, name) =>
  toolsOf(page)
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');
const viewOf = (page) => page.evaluate(() => agimat.session.game.view());
const isEdited = (page) => page.evaluate(() => agimat.session.game.world.Progress.edited.includes(1));

async function attackWithOneCard(page) {
  await page.keyboard.press('1');
  await page.keyboard.press('a');
}

test('only the backquote opens the tools, and none of their code is downloaded until then', async ({ page }) => {
  const downloads = [];
  page.on('response', (response) => /\.(js|css)$/.test(response.url()) && downloads.push(response.text()));
  const hasDebugCode = async () => (await Promise.all(downloads)).some((text) => /lil-gui|debug-tools/.test(text));
  await newRun(page);

  await page.evaluate(() => {
    const printable = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
    const functionKeys = Array.from({ length: 12 }, (_, index) => `F${index + 1}`);
    const named = 'Tab Enter Backspace Insert Delete Home End PageUp PageDown Pause ArrowUp ArrowDown Dead Escape';
    for (const key of [...printable, ...functionKeys, ...named.split(' ')].filter((each) => each !== '`'))
      for (const modifier of ['none', 'shiftKey', 'ctrlKey', 'altKey', 'metaKey'])
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, [modifier]: true }));
  });
  await page.waitForLoadState('networkidle');
  expect(await hasDebugCode()).toBe(false);
  expect(await page.evaluate(() => 'agimat' in window)).toBe(false);

  await page.keyboard.press('`');
  await expect(toolsOf(page)).toBeVisible();
  await expect(toolsOf(page).getByRole('img', { name: /meter$/ })).toHaveCount(6);
  expect(await hasDebugCode()).toBe(true);
  expect(await isEdited(page)).toBe(false);
  await expect(page.locator('style')).toHaveCount(0);

  await button(toolsOf(page), 'Systems').focus();
  await page.keyboard.press('`');
  await expect(toolsOf(page)).toHaveCount(0);
  expect(await page.evaluate(() => agimat.session.game.probe)).toBeNull();
});

test('the game waits for a system that is off, steps by hand, and resumes when the tools close', async ({ page }) => {
  await newRun(page, 'seed=test&debug');
  await press(page, 'Systems');
  const lastCard = await handOf(page).last().boundingBox();
  expect(lastCard.x + lastCard.width).toBeLessThan((await toolsOf(page).boundingBox()).x);

  await field(page, 'checkbox', 'Damage').click();
  expect(await isEdited(page)).toBe(true);
  await attackWithOneCard(page);
  await expect(toolsOf(page).getByRole('alert')).toContainText('waiting for Damage, which is needed to commit damage');
  await field(page, 'checkbox', 'Damage').click();
  expect((await viewOf(page)).fight.turn).toBe(2);

  await field(page, 'checkbox', 'EnemyIntent').click();
  const { hp } = (await viewOf(page)).hero;
  await attackWithOneCard(page);
  expect(await viewOf(page)).toMatchObject({ fight: { turn: 3 }, hero: { hp } });

  await field(page, 'checkbox', 'tick by hand').click();
  await attackWithOneCard(page);
  await expect(readout(page, 'TurnStart')).toHaveText('command');
  await press(page, 'Step one tick');
  await expect(statusOf(page)).toContainText(/^Ran TurnStart.* → Damage: hand/);
  await expect(readout(page, 'TurnStart')).toHaveText('advance');

  await page.keyboard.press('`');
  await expect(handOf(page)).toHaveCount(8);
  expect(await page.evaluate(() => agimat.session.game.world.disabledSteps)).toBe(0);
});

test('cheats start a practice run, the inspector shows ids, and both work under a dialog', async ({ page }) => {
  await page.goto('./?debug');
  await press(page, 'Cheats');
  await field(page, 'combobox', 'relic').selectOption('Sigbin Heart');
  await press(page, 'Grant the relic');
  expect(await page.evaluate(() => agimat.session.kind)).toBe('practice');
  await press(page, 'Jump to the boss');
  await press(page, 'Win the fight');
  await expect(page.getByRole('dialog', { name: 'Boss defeated' })).toBeVisible();

  await press(page, 'Heal fully');
  await expect(statusOf(page)).toHaveText("Refused: choose the boss's reward first.");
  await press(page, 'Entities');
  await expect(readout(page, 'phase')).toHaveText('bossReward');
  await field(page, 'combobox', 'component').selectOption('Relic');
  await expect(readout(page, 'kind')).toHaveText('sigbin_heart');

  await button(toolsOf(page), 'Gallery').scrollIntoViewIfNeeded();
  await button(page, 'Healing Potion').last().click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(button(toolsOf(page), 'Gallery')).toBeInViewport();
});

test("scenarios open as practice, and neither they nor their errors touch the player's run", async ({ page }) => {
  await newRun(page, 'seed=test&debug');
  await press(page, 'Scenario');
  const before = await viewOf(page);
  await field(page, 'textbox', 'Scenario JSON').fill('{ "deck": ["K fire"] }');
  await press(page, 'Load the scenario');
  await expect(statusOf(page)).toContainText('deck[0]: "K fire" is not a card');
  expect(await page.evaluate(() => agimat.session.kind)).toBe('run');

  const examples = field(page, 'combobox', 'example');
  for (const example of (await examples.locator('option').allTextContents()).reverse()) {
    await examples.selectOption(example);
    await expect(statusOf(page)).toHaveText('Loaded as practice.');
  }

  const picking = page.waitForEvent('filechooser');
  await press(page, 'Load a file');
  const buffer = Buffer.from('[{ "level": 7 }, { "level": 8 }]');
  await (await picking).setFiles({ name: 'two.json', mimeType: 'application/json', buffer });
  await expect(statusOf(page)).toHaveText('Loaded scenario [0] of 2, as practice.');
  await page.evaluate(() => agimat.scenario({ deck: ['K apoy'] }));
  await expect(handOf(page)).toHaveCount(1);

  await press(page, "Back to the player's run");
  expect(await viewOf(page)).toEqual(before);
  expect(await isEdited(page)).toBe(false);
});

test('simulated fights move the PPS by constants that can be edited and reset', async ({ page }) => {
  await page.goto('./?debug');
  for (const name of ['Difficulty', 'Simulated fights', 'A flawless win']) await press(page, name);
  await expect(readout(page, 'PPS')).toHaveText('3.100');
  await expect(readout(page, 'health')).toHaveText('+0.6');
  await expect(field(page, 'img', 'PPS history').locator('canvas')).toBeVisible();

  for (const name of ['Constants', /health$/]) await press(page, name);
  const perfect = toolsOf(page).getByLabel('perfect');
  await perfect.fill('1');
  await perfect.press('Enter');
  await press(page, 'A flawless win');
  await expect(readout(page, 'health')).toHaveText('+1.35');
  await press(page, 'Reset every constant');
  await expect(perfect).toHaveValue('0.25');
});

test('the gallery borrows the real stage and gives it back', async ({ page }) => {
  await newRun(page, 'seed=test&debug');
  await page.waitForFunction(() => agimat.stage);
  await page.evaluate(() => {
    window.told = {};
    for (const method of ['setScene', 'setFigures', 'cue']) {
      const real = agimat.stage[method];
      agimat.stage[method] = (argument) => {
        told[method] = argument;
        real(argument);
      };
    }
  });
  const lastCalls = () => page.evaluate(() => told);
  for (const name of ['Gallery', 'Open the gallery', 'Next floor']) await press(page, name);
  await field(page, 'combobox', 'puppet').selectOption('ancient_lich');
  const phases = [1, 2].map((phase) => ({ puppet: 'ancient_lich', phase }));
  await expect.poll(lastCalls).toMatchObject({ setScene: { theme: 2 }, setFigures: phases });
  await press(page, 'strike');
  expect((await lastCalls()).cue.kind).toBe('strike');
  await press(page, 'bossEntrance');

  await attackWithOneCard(page);
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await lastCalls()).setFigures[0].puppet).toBe('babaylan');
  expect((await viewOf(page)).fight.turn).toBe(1);
});

test('a bot plays the live game, which marks it, and a batch runs in a worker', async ({ page }) => {
  await newRun(page, 'seed=test&debug');
  await press(page, 'Bots');
  await field(page, 'combobox', 'bot').selectOption('novice');
  await press(page, 'Play one command');
  await expect(statusOf(page)).toContainText('novice: {"kind":');
  expect(await isEdited(page)).toBe(true);

  await toolsOf(page).getByLabel('commands a second').fill('30');
  await field(page, 'checkbox', 'keep playing').click();
  await page.waitForFunction(() => agimat.session.game.sight.level > 1);
  await page.evaluate(() => agimat.scenario({}));
  await expect(field(page, 'checkbox', 'keep playing')).not.toBeChecked();

  for (const name of ['Batch', 'Run the batch']) await press(page, name);
  await expect(readout(page, 'runs')).toHaveText('100 of 100');
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('batch'))).toEqual([]);
});
