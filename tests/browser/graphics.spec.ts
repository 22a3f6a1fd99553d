import { button, denyWebGLToWorkers, edit, expect, handOf, newRun, newRunWithTools, test, viewOf } from './player.ts';

const RESTING_DRAW_CALLS = 8 + 2 + 2;

/** Asks for a frame, and returns what it drew. */
function nextFrame(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        const stop = window.agimat.stage.onFrame((info) => {
          stop();
          resolve({ ...info });
        });
        window.agimat.stage.setOptions({ quality: 'low', speed: Number.POSITIVE_INFINITY, reducedMotion: true });
      }),
  );
}

async function startWithStage(page) {
  await newRunWithTools(page);
  await page.waitForFunction(() => window.agimat.stage);
}

test('play goes on through a lost GL context, and the stage comes back', async ({ page }) => {
  await startWithStage(page);
  const worker = page.workers().find((each) => each.url().includes('stage'));
  await worker.evaluate(() => {
    const { drawElements } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElements = function (...parts) {
      self.gl = this;
      drawElements.apply(this, parts);
    };
  });
  await nextFrame(page);
  const control = await worker.evaluateHandle(() => self.gl.getExtension('WEBGL_lose_context'));
  const isLost = () => worker.evaluate(() => self.gl.isContextLost());
  await page.keyboard.press('1');
  await control.evaluate((extension) => extension.loseContext());
  await page.keyboard.press('d');
  expect((await viewOf(page)).fight.turn).toBe(2);
  expect(await isLost()).toBe(true);
  await control.evaluate((extension) => extension.restoreContext());
  await expect.poll(isLost).toBe(false);
  expect((await nextFrame(page)).drawCalls).toBeGreaterThan(5);
});

test('200 fights and 100 resizes leave the resource counts flat, within the budgets', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 320 });
  await startWithStage(page);
  const restingFrame = async () => {
    await edit(page, { kind: 'jump', level: 10 });
    await expect(page.locator('.stand.boss')).toBeVisible();
    await page.waitForTimeout(500);
    // The scenery of the `low` tier and the weather, and then the hero and the boss once they have loaded.
    await expect.poll(async () => (await nextFrame(page)).drawCalls).toBe(RESTING_DRAW_CALLS);
    return nextFrame(page);
  };
  const before = await restingFrame();
  const frames = await page.evaluate(async () => {
    const { session, stage } = window.agimat;
    const drawn = [];
    let onDrawn = null;
    stage.onFrame(({ drawCalls, triangles }) => {
      drawn.push({ drawCalls, triangles });
      onDrawn?.();
    });
    for (let fight = 0; fight < 200; fight++) {
      session.submit({
        kind: 'debug',
        edit: { kind: 'jump', level: 10 * Math.floor(fight / 20) + (fight % 2 ? 10 : 1) },
      });
      if (fight % 2) document.getElementById('stage').style.width = `${100 - (fight % 4)}%`;
      if (fight % 4 === 1) document.getElementById('stage').style.height = `${100 - (fight % 8)}%`;
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => {
        onDrawn = resolve;
        stage.setOptions({ quality: 'low', speed: Number.POSITIVE_INFINITY, reducedMotion: true });
      });
    }
    return drawn;
  });
  const after = await restingFrame();
  expect(frames.length).toBeGreaterThan(50);
  expect(Math.max(...frames.map((frame) => frame.drawCalls))).toBeLessThanOrEqual(40);
  expect(Math.max(...frames.map((frame) => frame.triangles))).toBeLessThanOrEqual(30_000);
  expect(after.geometries).toBeLessThanOrEqual(before.geometries);
  expect(after.textures).toBeLessThanOrEqual(before.textures);
});

test('the page answers input while the stage is stuck in a frame', async ({ page }) => {
  await startWithStage(page);
  const worker = page.workers().find((each) => each.url().includes('stage'));
  // It ends with the page.
  await worker.evaluate(
    () =>
      void setTimeout(() => {
        for (;;);
      }),
  );
  for (const key of ['1', 'd']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
});

test('a hidden tab draws nothing, and the stage goes on when it is shown again', async ({ page }) => {
  await startWithStage(page);
  const framesWhile = (hidden) =>
    page.evaluate(async (value) => {
      const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      // The worker answers once any frame that it had begun is drawn. Word of that frame may still be on its way.
      await window.agimat.stage.setOptions({ quality: 'low', speed: 1, reducedMotion: false });
      await pause(500);
      let frames = 0;
      const stop = window.agimat.stage.onFrame(() => frames++);
      await pause(1000);
      stop();
      return frames;
    }, hidden);
  expect(await framesWhile(true)).toBe(0);
  await expect.poll(() => framesWhile(false)).toBeGreaterThan(1);
});

test('where only the page has WebGL, the page draws the stage', async ({ page }) => {
  await denyWebGLToWorkers(page);
  await startWithStage(page);
  await expect.poll(async () => (await nextFrame(page)).drawCalls).toBeGreaterThanOrEqual(RESTING_DRAW_CALLS);
  expect(page.workers().filter((each) => each.url().includes('stage'))).toEqual([]);
});

test.describe('with no stage', () => {
  test.use({ expectedErrors: /WebGL|ERR_FAILED/ });

  const CAUSES = {
    'there is no WebGL': async (page) => {
      await denyWebGLToWorkers(page);
      await page.addInitScript(() => {
        HTMLCanvasElement.prototype.getContext = () => null;
      });
    },
    'its file cannot be fetched': (page) => page.context().route(/stage\.worker/, (route) => route.abort()),
  };

  for (const [cause, bringAbout] of Object.entries(CAUSES)) {
    test(`the game still plays, with still puppets and a notice, when ${cause}`, async ({ page }) => {
      await bringAbout(page);
      await newRun(page);
      await expect(page.getByRole('status').filter({ hasText: 'the scenery is off' })).toBeVisible();
      await expect(page.locator('.hero .puppet svg')).toBeVisible();
      await handOf(page).first().click();
      await button(page, /^Defend/).click();
      await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
    });
  }
});
