import { button, edit, expect, handOf, newRun, newRunWithTools, test, viewOf } from './player.ts';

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
  const control = await page
    .locator('#stage')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
  await page.keyboard.press('1');
  await control.evaluate((extension) => extension.loseContext());
  await page.keyboard.press('d');
  expect((await viewOf(page)).fight.turn).toBe(2);
  await control.evaluate((extension) => extension.restoreContext());
  await page.waitForFunction(() => !document.getElementById('stage').getContext('webgl2').isContextLost());
  expect((await nextFrame(page)).drawCalls).toBeGreaterThan(5);
});

test('200 fights and 100 resizes leave the resource counts flat, within the budgets', async ({ page }) => {
  await page.setViewportSize({ width: 480, height: 320 });
  await startWithStage(page);
  const restingFrame = async () => {
    await edit(page, { kind: 'jump', level: 10 });
    await expect(page.locator('.stand.boss')).toBeVisible();
    await page.waitForTimeout(500);
    return nextFrame(page);
  };
  const before = await restingFrame();
  const frames = await page.evaluate(async () => {
    const { session, stage } = window.agimat;
    const drawn = [];
    stage.onFrame(({ drawCalls, triangles }) => drawn.push({ drawCalls, triangles }));
    for (let fight = 0; fight < 200; fight++) {
      session.submit({
        kind: 'debug',
        edit: { kind: 'jump', level: 10 * Math.floor(fight / 20) + (fight % 2 ? 10 : 1) },
      });
      if (fight % 2) document.getElementById('stage').style.width = `${100 - (fight % 4)}%`;
      if (fight % 4 === 1) document.getElementById('stage').style.height = `${100 - (fight % 8)}%`;
      await new Promise(requestAnimationFrame);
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

test.describe('with no WebGL', () => {
  test.use({ expectedErrors: /WebGL/ });

  test('the game still plays, with still puppets and a notice', async ({ page }) => {
    await page.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await newRun(page);
    await expect(page.getByRole('status').filter({ hasText: 'no WebGL' })).toBeVisible();
    await expect(page.locator('.hero .puppet svg')).toBeVisible();
    await handOf(page).first().click();
    await button(page, /^Defend/).click();
    await expect(page.getByRole('heading', { name: 'Turn 2' })).toBeVisible();
  });
});
