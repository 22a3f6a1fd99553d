import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './player.ts';
import { everyScreen } from './screens.ts';

test.use({ withStage: false });

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

async function axeViolations(page) {
  const { violations } = await new AxeBuilder({ page })
    .withTags(WCAG)
    .exclude('.debug-tools')
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

/** Controls that are too small for a finger, or that stick out of the side of the screen. */
function layoutFaults(page, smallest) {
  return page.evaluate((size) => {
    const layer = Array.from(document.querySelectorAll('#app dialog[open]')).at(-1) ?? document.getElementById('app');
    return Array.from(layer.querySelectorAll('button, input')).flatMap((control) => {
      const { left, right } = control.getBoundingClientRect();
      const name = control.ariaLabel ?? control.textContent;
      if (control.offsetWidth <= 1) return [];
      if (Math.min(control.offsetWidth, control.offsetHeight) < size)
        return `${name} is ${control.offsetWidth} × ${control.offsetHeight}`;
      const scrollsSideways = control.closest('.relics') !== null;
      return !scrollsSideways && (left < -1 || right > innerWidth + 1) ? `${name} is off screen` : [];
    });
  }, smallest);
}

async function faultsOnEveryScreen(page, check) {
  const faults = [];
  let screens = 0;
  for await (const screen of everyScreen(page)) {
    screens++;
    faults.push(...(await check()).map((fault) => `${screen}: ${fault}`));
  }
  expect(screens).toBeGreaterThan(30);
  return faults;
}

test('every screen is clean under axe-core', async ({ page }) => {
  test.slow();
  expect(await faultsOnEveryScreen(page, () => axeViolations(page))).toEqual([]);
});

for (const [width, height] of [
  [360, 640],
  [390, 844],
  [844, 390],
  [1024, 768],
]) {
  test.describe(`by touch at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('every control is on screen, and 44 px or more', async ({ page }) => {
      expect(await faultsOnEveryScreen(page, () => layoutFaults(page, 44))).toEqual([]);
    });
  });
}

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test.describe(`with text at 200% on ${width} × ${height}`, () => {
    test.use({
      settings: { textSize: '200' },
      viewport: { width, height },
      hasTouch: width < height,
      isMobile: width < height,
    });

    test('every control is still on screen', async ({ page }) => {
      expect(await faultsOnEveryScreen(page, () => layoutFaults(page, 24))).toEqual([]);
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    });
  });
}
