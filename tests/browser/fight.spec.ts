import { button, edit, expect, handOf, loadScenario, newRun, newRunWithTools, test, viewOf } from './player.ts';

test.use({ withStage: false });

const DECK = [
  'K apoy',
  'K lupa',
  '9 apoy',
  '9 tubig',
  '9 hangin',
  'Q tubig',
  '5 lupa',
  '2 hangin',
  '3 apoy',
  '4 tubig',
  '6 lupa',
  '7 hangin',
  '8 apoy',
  'J tubig',
];
const FULL_HOUSE = ['King of Apoy', 'King of Lupa', '9 of Apoy', '9 of Tubig', '9 of Hangin'];
const litCards = (page) => handOf(page).and(page.locator('[aria-pressed="true"]'));
const handsPlayed = async (page) => (await viewOf(page)).hands.reduce((sum, hand) => sum + hand.played, 0);

async function setUp(page, scenario = {}) {
  await newRunWithTools(page);
  await loadScenario(page, { deck: DECK, enemies: [{ hp: 1000, damage: 10 }], ...scenario });
}

async function choose(page, names) {
  for (const name of names) await button(page, name).click();
}

test('the preview, the breakdown and the notices agree with what then happens', async ({ page }) => {
  await setUp(page, { hero: { relics: ['sigbin_heart', 'tiyanak_tear'] } });
  await choose(page, FULL_HOUSE);

  const breakdown = page.getByRole('region', { name: 'Breakdown' });
  await expect(breakdown.getByRole('heading')).toHaveText('Full House');
  await expect(breakdown.locator('dl > div')).toHaveText([
    'Cards29',
    'Hand bonus+20',
    'Strength 1+3',
    'Hand×2',
    'Sigbin Heart+3',
    'Total107',
  ]);
  await expect(page.locator('.actions').getByRole('button')).toHaveText([
    /Attack 107/,
    /Defend 78/,
    /Special 62/,
    /Discard 3/,
  ]);
  await expect(page.getByRole('region', { name: 'Outlook' }).locator('dl > div')).toHaveText([
    'Dummy1,000 to 893',
    'You150 to 140',
  ]);

  await button(page, /^Attack/).click();
  await expect(page.getByRole('img', { name: 'Dummy: 893 of 1,000 HP' })).toBeVisible();
  await expect(page.getByRole('img', { name: 'Babaylan: 140 of 150 HP' })).toBeVisible();
  await expect(page.locator('.notice').last()).toHaveText('Tiyanak Tear +1 Strength');
  await expect(page.getByRole('log', { name: 'Announcements' })).toContainText(
    'Full House: Attack for 107. Sigbin Heart: +3 damage.',
  );
});

test('a relic, a status and an intent explain themselves on hover and on focus', async ({ page }) => {
  await setUp(page, { hero: { relics: ['tiyanak_tear'] } });
  const tooltip = page.locator('.tooltip');
  await button(page, 'Tiyanak Tear').hover();
  await expect(tooltip).toContainText('At the start of your turn, gain 1 Strength.');
  await expect(tooltip).toContainText('Strength: Attacks score 3 more points');
  await button(page, '1 Strength').focus();
  await expect(tooltip).toContainText('Attacks score 3 more points');
  await button(page, /Dummy intends/).focus();
  await expect(tooltip).toContainText('Hits for 10.');
  await page.keyboard.press('Escape');
  await expect(tooltip).toBeHidden();
});

test('discard odds come from the cards that are left, and the deck view counts them', async ({ page }) => {
  await setUp(page, { deck: [...DECK.slice(0, 8), '9 lupa', '3 apoy', '4 tubig', '6 lupa'] });
  await choose(page, ['2 of Hangin']);
  await page.keyboard.press('o');
  const outlook = page.getByRole('region', { name: 'Outlook' });
  await expect(outlook.locator('dl > div')).toHaveText(['Four of a Kind25%', 'Full House75%']);
  await expect(outlook).toContainText('Exact');
  await page.keyboard.press('k');
  await expect(page.getByRole('dialog', { name: 'Deck' }).locator('.counts .element')).toHaveText([
    'Apoy1',
    'Tubig1',
    'Lupa2',
    'Hangin0',
  ]);
});

test('a hint lights the cards that finish the fight, and says why', async ({ page }) => {
  await setUp(page, { enemies: [{ hp: 98, damage: 60 }] });
  await button(page, 'Hint').click();
  await expect(page.locator('.coach')).toContainText(/Attack/i);
  await page.keyboard.press('a');
  await expect(page.getByRole('heading', { name: 'Fight won' })).toBeVisible();
});

test('a boss has a name card, a red pulsing frame, and its phase marked', async ({ page }) => {
  await newRunWithTools(page);
  await edit(page, { kind: 'jump', level: 20 });
  await expect(page.locator('.banner.boss')).toContainText('Ancient Lich');
  await expect(page.locator('.boss .plate')).toContainText(/Boss · Ancient Lich.*Phase 1/);
  await expect(page.locator('.boss .health')).toHaveCSS('border-top-color', 'rgb(255, 90, 68)');
  const pulse = await page.locator('.boss .vitals').evaluate((frame) => {
    document.documentElement.classList.remove('still');
    return getComputedStyle(frame, '::after').animationName;
  });
  expect(pulse).toBe('pulse');
});

test('with full potion slots, the boss reward asks what to give up', async ({ page }) => {
  await setUp(page, {
    level: 10,
    hero: { potions: ['minor_healing', 'minor_healing', 'minor_damage'] },
    enemies: [{ id: 'goblin_king', hp: 1 }],
  });
  await page.keyboard.press('1');
  await page.keyboard.press('a');
  await page.keyboard.press('Escape');
  await button(page, /Major Damage Potion/).click();
  await page
    .locator('.offers')
    .getByRole('button', { name: /Major Damage Potion/ })
    .first()
    .click();
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Minor Damage Potion/ })
    .click();
  expect((await viewOf(page)).hero.potions.map((potion) => potion.id)).toEqual([
    'minor_healing',
    'minor_healing',
    'major_damage',
  ]);
});

test('the first fights teach, and the tips can be skipped for good', async ({ page }) => {
  await newRun(page);
  const coach = page.locator('.coach');
  await expect(coach).toContainText('Two of one rank make a Pair');
  await page.keyboard.press('b');
  await expect(coach).toContainText('Now press Attack');
  await page.keyboard.press('d');
  await expect(coach).toContainText('The sign over each enemy');
  await button(page, 'No more tips').click();
  await expect(coach).toBeEmpty();
});

test('a key can be changed, and the old one then does nothing', async ({ page }) => {
  await setUp(page);
  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByRole('dialog', { name: 'Settings' }).getByRole('button', { name: 'Attack A' }).click();
  for (const key of ['q', 'Escape', 'Escape', '1', 'a']) await page.keyboard.press(key);
  expect(await handsPlayed(page)).toBe(0);
  await page.keyboard.press('q');
  expect(await handsPlayed(page)).toBe(1);
});

test.describe('input races', () => {
  test.use({ settings: { speed: '1' } });

  test('select, sort, double-click Attack: the lit cards play once', async ({ page }) => {
    await setUp(page);
    await choose(page, FULL_HOUSE);
    await button(page, 'Sort by suit').click();
    await expect(handOf(page).nth(1)).toHaveAccessibleName('9 of Apoy');
    await expect(litCards(page)).toHaveCount(5);
    await button(page, /^Attack/).dblclick();
    await expect(page.getByRole('img', { name: 'Dummy: 902 of 1,000 HP' })).toBeVisible();
    expect(await handsPlayed(page)).toBe(1);
  });

  test('a key during an animation fast-forwards it, and then applies', async ({ page }) => {
    await setUp(page);
    await choose(page, FULL_HOUSE);
    // With the clock stopped, playback can only end by being hurried.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.keyboard.press('a');
    await page.clock.runFor(1);
    await expect(page.locator('.scoring')).toContainText('Full House');
    await expect(page.getByRole('img', { name: 'Dummy: 1,000 of 1,000 HP' })).toBeVisible();
    await page.keyboard.press('1');
    await expect(page.getByRole('img', { name: 'Dummy: 902 of 1,000 HP' })).toBeVisible();
    await expect(litCards(page)).toHaveCount(1);
  });

  test('nothing reaches what is behind a dialog', async ({ page }) => {
    await setUp(page);
    for (const key of ['1', 'h', '2', 'a', 'd', 's', 'x', 'Escape']) await page.keyboard.press(key);
    await expect(litCards(page)).toHaveCount(1);
    expect(await handsPlayed(page)).toBe(0);
    expect((await viewOf(page)).hero.discards).toBe(3);
  });
});

test.describe('on a device that never has a frame to spare', () => {
  test.use({ settings: { speed: '1', motion: 'full' } });

  /** No frame comes until `showFrames`, and each look at the clock finds the frame's time gone. */
  function holdFrames(page) {
    return page.evaluate(() => {
      const request = requestAnimationFrame;
      const held = [];
      let now = performance.now();
      performance.now = () => ++now;
      window.requestAnimationFrame = (callback) => held.push(callback);
      window.showFrames = () => {
        window.requestAnimationFrame = request;
        for (const callback of held) request(callback);
      };
    });
  }
  const showFrames = (page) => page.evaluate(() => window.showFrames());

  test('keys act on the next hand before it is shown, and the picture then catches up', async ({ page }) => {
    await setUp(page);
    await choose(page, FULL_HOUSE);
    await holdFrames(page);
    for (const key of ['a', '1', 'a', '1']) await page.keyboard.press(key);
    await expect(handOf(page).first()).toHaveAccessibleName('King of Apoy');
    expect(await handsPlayed(page)).toBe(2);

    await showFrames(page);
    // The Queen was the highest card left after the full house, and the Jack is dealt in her place.
    await expect(litCards(page)).toHaveAccessibleName('Jack of Tubig');
    await expect(handOf(page).locator('.face')).toHaveCount(8);
    await expect(page.getByRole('region', { name: 'Breakdown' }).getByRole('heading')).toHaveText('High Card');
    const { hp } = (await viewOf(page)).fight.enemies[0];
    await expect(page.getByRole('img', { name: `Dummy: ${hp} of 1,000 HP` })).toBeVisible();
  });

  test('the target key moves on at every press', async ({ page }) => {
    await setUp(page, { enemies: [{ id: 'duwende' }, { id: 'kapre' }, { id: 'sigbin' }] });
    await holdFrames(page);
    for (const key of ['t', 't']) await page.keyboard.press(key);
    await expect(button(page, 'Target Sigbin')).toHaveAttribute('aria-pressed', 'true');
  });

  test('focus stays in the hand, however late the played card leaves it', async ({ page }) => {
    await setUp(page);
    await handOf(page).first().press('Enter');
    await holdFrames(page);
    await page.keyboard.press('a');
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    await showFrames(page);
    await expect(handOf(page).first()).toHaveAccessibleName('King of Lupa');
    await expect(handOf(page).first()).toBeFocused();
  });
});

test('the second click of a double-click does not land on the next screen', async ({ page }) => {
  await setUp(page, { enemies: [{ hp: 1 }] });
  await page.keyboard.press('1');
  await button(page, /^Attack/).click();
  await button(page, 'Skip').dispatchEvent('click', { detail: 2 });
  expect((await viewOf(page)).phase).toBe('reward');
});

test('focus stays in the hand when the focused card is played', async ({ page }) => {
  await setUp(page);
  for (const key of ['ArrowRight', 'Enter', 'a']) await page.keyboard.press(key);
  await expect(handOf(page).first()).toBeFocused();
  expect(await handsPlayed(page)).toBe(1);
});

test("a hit that an enemy's Block takes whole is foretold as such", async ({ page }) => {
  await setUp(page, { enemies: [{ id: 'duwende' }] });
  await choose(page, ['2 of Hangin']);
  await expect(page.getByRole('region', { name: 'Outlook' }).locator('dl > div').first()).toHaveText('Duwende−3 Block');
});

test('a hit that an ally will heal away is foretold as such', async ({ page }) => {
  await setUp(page, { level: 45, enemies: [{ id: 'whelp' }, { id: 'blood_bat' }] });
  await choose(page, ['2 of Hangin']);
  const row = page.getByRole('region', { name: 'Outlook' }).locator('dl > div').first();
  await expect(row).toHaveText(/^Whelp heals([\d,]+) to \1$/);
});

test("an enemy's plating shows what a hand would break, and then drains by as much", async ({ page }) => {
  await setUp(page, { enemies: [{ id: 'duwende' }] });
  const plating = page.locator('.enemy .plating');
  /** How much of the bar a layer covers. */
  const share = (layer) =>
    plating.locator(layer).evaluate((fill) => {
      const { right, width } = fill.getBoundingClientRect();
      return (right - fill.parentElement.getBoundingClientRect().left - fill.parentElement.clientLeft) / width;
    });
  await choose(page, ['2 of Hangin']);
  const { block } = (await viewOf(page)).fight.enemies[0];
  const foretold = (block - 3) / block;
  await expect.poll(() => share('.kept')).toBeCloseTo(foretold, 3);
  expect(await share('.at-risk')).toBeCloseTo(1, 3);
  await page.keyboard.press('a');
  await expect.poll(() => share('.at-risk')).toBeCloseTo(foretold, 3);
});

test('a relic that does the same to every enemy takes one notice', async ({ page }) => {
  await setUp(page, { hero: { relics: ['santelmos_lamp'] }, enemies: [{}, {}, {}] });
  await choose(page, ['King of Apoy']);
  await page.keyboard.press('d');
  await expect(page.locator('.notice')).toHaveText([/^Santelmo's Lamp .*Burn, 3 times$/]);
});

test("the outlook's heading keeps clear of its tabs in a narrow window", async ({ page }) => {
  await setUp(page);
  await choose(page, ['King of Apoy']);
  for (const width of [900, 1024, 1160, 1280]) {
    await page.setViewportSize({ width, height: 700 });
    for (const tab of await page.locator('.tabs button').all()) {
      await tab.click();
      const wordsEnd = await page.locator('.outlook h2').evaluate((heading) => {
        const words = new Range();
        words.selectNodeContents(heading);
        return words.getBoundingClientRect().right;
      });
      expect(wordsEnd).toBeLessThanOrEqual((await page.locator('.tabs').boundingBox()).x);
    }
  }
});

test.describe('with animation', () => {
  test.use({ settings: { speed: '1', motion: 'full' } });

  test('a relic jumps every time that it acts', async ({ page }) => {
    await setUp(page, { hero: { relics: ['santelmos_lamp'] } });
    const isJumping = () => document.querySelector('[data-relic="0"]').getAnimations().length > 0;
    for (const card of ['King of Apoy', '9 of Apoy']) {
      await choose(page, [card]);
      await page.keyboard.press('d');
      await page.waitForFunction(isJumping);
      await expect.poll(() => page.evaluate(isJumping)).toBe(false);
    }
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, settings: { speed: '1', motion: 'full' } });

  test('the last of a crowd stays on the screen', async ({ page }) => {
    await setUp(page, { enemies: [{ id: 'whelp' }, { id: 'bone_servant' }, { id: 'duwende' }] });
    const { x, width } = await page.locator('.puppet').last().boundingBox();
    expect(x + width).toBeLessThanOrEqual(390);
  });

  test("a figure that drops below a long name stays in the outlook's column", async ({ page }) => {
    await setUp(page, { level: 40, seed: 'pictures', enemies: [{ id: 'vampire_count', hp: 3000 }] });
    await choose(page, ['2 of Hangin']);
    const row = page.locator('.outlook .rows > div').first();
    await expect(row).toContainText('heals');
    const [whole, figure] = await Promise.all([row.boundingBox(), row.locator('dd').boundingBox()]);
    expect(figure.y).toBeGreaterThan(whole.y + 5);
    expect(figure.x + figure.width).toBeCloseTo(whole.x + whole.width);
  });

  test('the hand lies in two rows of four, and a sorted card slides to its place', async ({ page }) => {
    await setUp(page);
    await page.mouse.move(0, 0);
    const places = () =>
      handOf(page).evaluateAll(async (cards) => {
        await Promise.allSettled(cards.flatMap((card) => card.getAnimations()).map(({ finished }) => finished));
        return cards.map((card) => card.getBoundingClientRect()).map(({ x, y }) => [Math.round(x), Math.round(y)]);
      });
    const before = await places();
    expect([0, 1].map((axis) => new Set(before.map((place) => place[axis])).size)).toEqual([4, 2]);
    await page.locator('.hand').evaluate((hand) => {
      window.transitions = [];
      hand.addEventListener('transitionend', ({ propertyName }) => window.transitions.push(propertyName));
    });
    await page.keyboard.press('r');
    await expect.poll(() => page.evaluate(() => window.transitions)).toContain('translate');
    expect(await places()).toEqual(before);
  });

  test("a boss's name card leaves the stage clear, and gives way to the first card chosen", async ({ page }) => {
    await page.clock.install();
    await newRunWithTools(page);
    await page.clock.pauseAt(Date.now() + 60_000);
    await edit(page, { kind: 'jump', level: 10 });
    await page.clock.runFor(500);
    const card = page.locator('.banner.boss');
    const [name, arena] = [await card.boundingBox(), await page.locator('.arena').boundingBox()];
    expect(name.y).toBeGreaterThanOrEqual(arena.y + arena.height);
    await page.keyboard.press('1');
    await expect(card).toHaveCount(0);
  });
});

test('the locale is loaded before the first fight, and not by its first large number', async ({ page }) => {
  await page.addInitScript(() => {
    Intl.NumberFormat = class extends Intl.NumberFormat {
      constructor(...parts) {
        super(...parts);
        window.hasLocale = true;
      }
    };
  });
  await newRun(page);
  expect(await page.evaluate(() => window.hasLocale)).toBe(true);
});
