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
  expectedErrors: [null, { option: true }],
  /** A test that is not about the stage can leave it loading for ever, and run several times faster. */
  withStage: [true, { option: true }],
  page: async ({ page, settings, expectedErrors, withStage, baseURL }, use) => {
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
    if (!withStage) await page.context().route(/assets\/open-stage-/, () => undefined);
    await useSettings(page, settings);
    await use(page);
    expect(problems.filter((problem) => !expectedErrors?.test(problem))).toEqual([]);
  },
});

export { expect };

export const button = (page, name) => page.getByRole('button', { name });
export const handOf = (page) => page.getByRole('group', { name: 'Hand', exact: true }).getByRole('button');

export async function newRun(page, query = 'seed=test') {
  await page.goto(`./?${query}`);
  await button(page, 'New run').click();
  await expect(handOf(page)).toHaveCount(8);
}

/** Starts a run with the debug tools loaded and out of the way, for tests that must set a scene. */
export async function newRunWithTools(page) {
  await page.goto('./?seed=test&debug');
  await page.waitForFunction(() => window.agimat);
  await page.locator('.debug-tools').evaluate((tools) => {
    tools.hidden = true;
  });
  await button(page, 'New run').click();
  await expect(handOf(page)).toHaveCount(8);
}

export const submit = (page, command) => page.evaluate((each) => window.agimat.session.submit(each), command);
export const edit = (page, change) => submit(page, { kind: 'debug', edit: change });
export const viewOf = (page) => page.evaluate(() => window.agimat.session.view.value);
export const loadScenario = (page, scenario) => page.evaluate((each) => window.agimat.scenario(each), scenario);

/** Jumps from level to level until one of them opens on such a room. */
export function visit(page, room) {
  return page.evaluate((wanted) => {
    const { session } = window.agimat;
    for (let level = 2; session.view.value.room !== wanted; level = (level % 99) + 1) {
      session.submit({ kind: 'debug', edit: { kind: 'jump', level } });
    }
  }, room);
}

/** The page then draws the stage itself. */
export async function denyWebGLToWorkers(page) {
  await page.context().route(/stage\.worker/, async (route) => {
    const script = await (await route.fetch()).text();
    const denial = "if (typeof document === 'undefined') OffscreenCanvas.prototype.getContext = () => null;";
    await route.fulfill({ contentType: 'text/javascript', body: denial + script });
  });
}
