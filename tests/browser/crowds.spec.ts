import { button, edit, expect, loadScenario, newRunWithTools, submit, test } from './player.ts';

test.use({ withStage: false, hasTouch: true, isMobile: true });

const LEVELS = [8, 19, 27, 30, 34, 40, 48, 57, 68, 77, 89, 90, 99, 100, 149];
const HERO = { relics: ['tiyanak_tear', 'amomongo_claw', ...Array(10).fill('sarimanok_feather')] };

/** Figures and signs that are cut off, or that lie over one another. */
function hiddenSigns(page) {
  return page.evaluate(() => {
    const shown = (selector) => Array.from(document.querySelectorAll(`.stand:not(.fallen) :is(${selector})`));
    const boxOfText = (element) => {
      const range = new Range();
      range.selectNodeContents(element);
      return range.getBoundingClientRect();
    };
    const spills = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1;
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
    const signs = shown('.pill, .status, .block-badge, .health').map((sign) => ({
      name: `${sign.className} ${sign.textContent}`,
      box: sign.getBoundingClientRect(),
      text: boxOfText(sign.querySelector('b') ?? sign),
    }));
    const shelf = document.querySelector('.relics').getBoundingClientRect();
    return signs.flatMap(({ name, box, text }, index) => [
      ...(spills(text, box) ? [`${name} is cut off`] : []),
      ...(spills(box, { left: 0, right: innerWidth }) ? [`${name} is off screen`] : []),
      ...(overlap(box, shelf) ? [`${name} is under the relics`] : []),
      ...signs.slice(0, index).flatMap((other) => (overlap(box, other.box) ? `${name} is over ${other.name}` : [])),
    ]);
  });
}

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [667, 375],
  [844, 390],
]) {
  test(`every intent, status, Block and HP can be read at ${width} × ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await newRunWithTools(page);
    const faults = [];
    for (const level of LEVELS) {
      await loadScenario(page, { level, seed: 's3', hero: HERO });
      for (const keys of ['bd', 'bd', 'bd', '1a']) {
        for (const key of keys) await page.keyboard.press(key);
        faults.push(...(await hiddenSigns(page)).map((fault) => `level ${level}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test("one tap explains all of a fighter's statuses", async ({ page }) => {
  await newRunWithTools(page);
  await loadScenario(page, { level: 34, enemies: [{ id: 'sarangay' }] });
  await button(page, /, 1 Steadfast$/).tap();
  await expect(page.locator('.tooltip .line')).toContainText([/^\w+: \w/, /^Steadfast: \w/]);
});

test('a full shelf of relics keeps off the map on a sideways phone', async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await newRunWithTools(page);
  await loadScenario(page, { level: 81, hero: HERO });
  await edit(page, { kind: 'winFight' });
  await submit(page, { kind: 'leave' });
  expect(await page.locator('.relic').count()).toBeGreaterThan(12);
  const [relic, chart] = [
    await page.locator('.relic').last().boundingBox(),
    await page.locator('.chart').boundingBox(),
  ];
  expect(relic.y + relic.height).toBeLessThanOrEqual(chart.y);
});
