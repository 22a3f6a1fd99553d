import { button, expect, handOf, test } from './player.ts';

// Story mode cannot be lost, so these tests hold whatever the balance.
test.use({ settings: { mode: 'story' }, withStage: false });

function screenOf(page) {
  return page.evaluate(() => {
    if (document.querySelector('dialog.triumph')) return 'bossReward';
    return ['fight', 'map', 'room'].find((name) => document.querySelector(`main.${name}`));
  });
}

/** Plays from the title through the Goblin King, by one kind of input alone. */
async function playFloorOne(page, input) {
  await page.goto('./?seed=balete');
  await input.start();
  await expect(handOf(page)).toHaveCount(8);
  await expect(page.locator('.place')).toContainText('Floor 1');

  let metTheKing = false;
  for (let screen = await screenOf(page); screen !== 'bossReward'; screen = await screenOf(page)) {
    metTheKing ||=
      (await page.locator('.stand.boss').count()) > 0 &&
      (await page.locator('.stand.boss').innerText()).includes('Goblin King');
    await input[screen]();
  }
  expect(metTheKing).toBe(true);

  const dialog = page.getByRole('dialog', { name: 'Boss defeated' });
  await expect(dialog).toContainText('Choose your reward');
  await expect(dialog.getByRole('button')).toHaveText([/Major Healing Potion/, /Major Damage Potion/]);
  await input.bossReward();
  await expect(dialog).toBeHidden();
  await expect(page.locator('.potions').getByRole('button', { name: 'Major Healing Potion' }).first()).toBeVisible();

  while ((await screenOf(page)) === 'room') await input.room();
  await expect(page.locator('.place')).toContainText('Floor 2');
  await expect(page.locator('.place')).toContainText('Level 11');
  await expect(handOf(page)).toHaveCount(8);
}

function pointerInput(page, gesture) {
  const press = (locator) => locator.first()[gesture]();
  return {
    start: () => press(button(page, 'New run')),
    async fight() {
      await press(button(page, 'Select the best cards'));
      await press(button(page, /^Attack/));
    },
    map: () => press(button(page, /^Go to/)),
    room: () => press(page.locator('.exits').getByRole('button').last()),
    bossReward: () => press(page.getByRole('dialog').getByRole('button', { name: 'Major Healing Potion' })),
  };
}

test.describe('on the real stage', () => {
  test.use({ withStage: true });

  test('by clicking: beats the Goblin King, claims the potion, enters floor 2, and the history tells it', async ({
    page,
  }) => {
    await playFloorOne(page, pointerInput(page, 'click'));
    await button(page, 'History').click();
    const history = page.getByRole('dialog', { name: 'History' });
    await expect(history.locator('[data-kind="bossEncounter"]').first()).toHaveText(/Goblin King.*blocks your path/);
    await expect(history.locator('[data-kind="bossVictory"]')).toHaveText(/You defeated Goblin King/);
    await expect(history.locator('[data-kind="floor"]').last()).toHaveText(/Entering floor 2/);
  });
});

test('by keyboard alone', async ({ page }) => {
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await playFloorOne(page, {
    async start() {
      await expect(page.getByRole('heading', { name: 'Agimat' })).toBeFocused();
      await type('Tab', 'Enter');
    },
    fight: () => type('b', 'a'),
    map: () => type('ArrowRight', 'Enter'),
    room: () => type('l'),
    bossReward: () => type('ArrowDown', 'Space'),
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('by touch', ({ page }) => playFloorOne(page, pointerInput(page, 'tap')));
});

test('by gamepad', async ({ page }) => {
  const [A, B, X, LT, DOWN] = [0, 1, 2, 6, 13];
  await page.addInitScript(() => {
    // Each poll takes the next state from the queue, so a press lasts exactly one poll however slow the page is.
    window.padStates = [];
    navigator.getGamepads = () => {
      const held = window.padStates.shift();
      return [{ axes: [0, 0], buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: index === held })) }];
    };
  });
  const press = async (...buttons) => {
    await page.evaluate((each) => window.padStates.push(...each.flatMap((index) => [index, null])), buttons);
    await page.waitForFunction(() => window.padStates.length === 0, null, { polling: 20 });
  };
  await playFloorOne(page, {
    async start() {
      await expect(button(page, 'New run')).toBeVisible();
      await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
      await press(DOWN, A);
    },
    fight: () => press(LT, X),
    map: () => press(DOWN, A),
    room: () => press(B, A),
    bossReward: () => press(DOWN, A),
  });
});
