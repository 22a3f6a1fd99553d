import {
  button,
  edit,
  expect,
  handOf,
  loadScenario,
  newRun,
  newRunWithTools,
  submit,
  test,
  viewOf,
  visit,
} from './player.ts';

test.use({ withStage: false });

const defendUntil = (page, isDone) =>
  expect
    .poll(
      async () => {
        const done = isDone(await viewOf(page));
        if (!done) await submit(page, { kind: 'play', cards: 1, action: 'defend' });
        return done;
      },
      { intervals: [0] },
    )
    .toBe(true);

test('a face-down card gives nothing away, and can still be played', async ({ page }) => {
  await newRunWithTools(page);
  await loadScenario(page, { level: 70, mode: 'story' });
  await defendUntil(page, ({ fight }) => fight.hand.some((card) => card.faceDown));
  await button(page, 'Face-down card').first().click();
  await expect(button(page, /^Attack/)).toHaveText(/Attack \?/);
  await expect(page.getByRole('region', { name: 'Outlook' })).toContainText('no telling');
  const { turn } = (await viewOf(page)).fight;
  await button(page, /^Attack/).click();
  expect((await viewOf(page)).fight.turn).toBeGreaterThan(turn);
});

test("the Demon Prince's bargain can be taken without ending the turn", async ({ page }) => {
  await newRunWithTools(page);
  await loadScenario(page, { level: 50, mode: 'story' });
  await defendUntil(page, ({ offers }) => offers.length > 0);
  const { turn } = (await viewOf(page)).fight;
  await button(page, 'A bargain').click();
  await page.getByRole('dialog').locator('.offer').first().click();
  await expect(button(page, 'A bargain')).toBeHidden();
  expect((await viewOf(page)).fight.turn).toBe(turn);
});

test('a rest area gives a blessing, offers a pact, and buys, sells and rerolls', async ({ page }) => {
  await newRunWithTools(page);
  await loadScenario(page, { level: 10, hero: { ginto: 200, relics: ['sigbin_heart'] } });
  await edit(page, { kind: 'winFight' });
  await button(page, 'Major Healing Potion').click();
  await button(page, 'Skip').click();

  await button(page, /^Vitality/).click();
  expect((await viewOf(page)).hero.maxHp).toBeGreaterThan(150);
  await button(page, /^Pact of/)
    .first()
    .click();
  await expect(button(page, /^Against the boss/)).toBeVisible();

  const wares = () => page.locator('.offer').evaluateAll((offers) => offers.map((offer) => offer.dataset.item));
  const before = await wares();
  await button(page, /^Reroll/).click();
  await expect.poll(wares).not.toEqual(before);
  await button(page, /^Sell/).click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Sigbin Heart/ })
    .click();
  await expect(page.locator('[data-relic]')).toHaveCount(0);
  await button(page, /^Let Go/).click();
  await page.getByRole('dialog').getByRole('button', { name: '2 of Apoy' }).click();
  expect((await viewOf(page)).deck.map((card) => card.name)).not.toContain('2 of Apoy');
});

test('a lost run is reviewed, a turn of it is retried, and the profile remembers it', async ({ page }) => {
  await newRun(page);
  // Defending for ever loses to enrage, and leaves plenty to regret.
  while (await page.locator('main.fight').count()) for (const key of ['1', 'd']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Defeat' })).toBeVisible();

  await button(page, 'Review').click();
  await expect(page.locator('.level-chart canvas')).toBeVisible();
  await expect(page.locator('.turning-points li')).toHaveCount(3);
  await button(page, /^Retry/)
    .first()
    .click();
  await expect(handOf(page)).toHaveCount(8);
  await expect(page.locator('.coach')).not.toBeEmpty();
  await button(page, 'End practice').click();
  await expect(page.getByRole('dialog', { name: 'Review' })).toBeVisible();

  await page.reload();
  await button(page, 'Records').click();
  await button(page, 'history').click();
  await expect(page.locator('.runs li')).toHaveText([/Fell on level 1.*Babaylan · Standard · test/]);
  await page.keyboard.press('Escape');
  await button(page, 'Codex').click();
  await button(page, /^monsters/).click();
  await expect(page.locator('.entry').first()).toContainText('Floor 1');
});

test.describe('with a locked hero and mode in the settings', () => {
  test.use({ settings: { hero: 'mandirigma', mode: 'trial', trial: 7 } });

  test('a new run is Standard, as the Babaylan', async ({ page }) => {
    await newRunWithTools(page);
    expect(await viewOf(page)).toMatchObject({ mode: 'standard', trial: 0, hero: { id: 'babaylan' } });
  });
});

test("the Daily is seeded by today's UTC date, with adjustment off", async ({ page }) => {
  await page.clock.setFixedTime('2031-05-17T23:30:00-05:00');
  await page.goto('./');
  for (const name of ['Hero and mode', 'Daily', 'Begin']) await button(page, name).click();
  await expect(button(page, 'Difficulty: fixed')).toBeVisible();
  await button(page, 'Menu').click();
  await expect(page.locator('.seed')).toContainText('daily-2031-05-18');
});

test('a link with too long a seed still gives a run that can be continued', async ({ page }) => {
  await newRun(page, `seed=${'x'.repeat(300)}`);
  await expect(page.getByRole('status').filter({ hasText: 'The seed was cut' })).toBeVisible();
  await expect(async () => {
    await page.reload();
    await button(page, 'Continue').click({ timeout: 3000 });
  }).toPass();
  await expect(handOf(page)).toHaveCount(8);
});

test('the boss reward comes back if the browser closes it', async ({ page }) => {
  await newRunWithTools(page);
  await loadScenario(page, { level: 10 });
  await edit(page, { kind: 'winFight' });
  await page.locator('dialog.triumph').evaluate((dialog) => dialog.close());
  await button(page, 'Major Healing Potion').click();
  expect((await viewOf(page)).phase).not.toBe('bossReward');
});

test('a card picker that is used up does not open again by itself', async ({ page }) => {
  await newRunWithTools(page);
  await edit(page, { kind: 'addGinto', amount: 900 });
  await visit(page, 'shop');
  await button(page, /Deck change/)
    .first()
    .click();
  const cards = page.getByRole('dialog').locator('.card:not([aria-disabled])');
  while (await cards.count()) await cards.first().click();
  await button(page, /^Reroll/).click();
  await expect(button(page, /Deck change/)).toHaveCount(2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a new screen starts at its top, however far the last was scrolled', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await newRunWithTools(page);
  await visit(page, 'shop');
  await page.locator('.offer').last().scrollIntoViewIfNeeded();
  await button(page, /^Leave$/).click();
  await expect(page.getByRole('heading', { name: 'Choose your path' })).toBeInViewport();
});
