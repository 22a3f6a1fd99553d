import { test as base, expect } from '@playwright/test';

/** Software WebGL is slow, so tests play at the lowest quality with nothing animated. */
const QUICK = { version: 1, speed: 'instant', quality: 'low', motion: 'reduced', musicVolume: 0, effectsVolume: 0 };

export function useSettings(page, changes = {}) {
  return page.addInitScript(
    (settings) => {
      if (location.href === 'about:blank') return;
      if (!localStorage.getItem('agimat.settings')) localStorage.setItem('agimat.settings', JSON.stringify(settings));
    },
    { ...QUICK, ...changes },
  );
}

/** Every test also fails on an uncaught error, a console error, or a request to another host. */
export const test = base.extend({
  settings: [{}, { option: true }],
  page: async ({ page, settings, baseURL }, use) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on(
      'request',
      (request) =>
        /^(blob|data):/.test(request.url()) ||
        request.url().startsWith(new URL(baseURL).origin) ||
        problems.push(request.url()),
    );
    await useSettings(page, settings);
    await use(page);
    expect(problems).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name });
export const handOf = (page) => page.getByRole('group', { name: 'Hand', exact: true }).getByRole('button');

export async function newRun(page, query = 'seed=test') {
  await page.goto(`./?${query}`);
  await button(page, 'New run').click();
  await expect(handOf(page)).toHaveCount(8);
}
