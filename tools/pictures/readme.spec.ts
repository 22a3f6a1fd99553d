import sharp from 'sharp';
import { denyWebGLToWorkers, expect, loadScenario, newRunWithTools, test } from '../../tests/browser/player.ts';

const FOLDER = 'docs/pictures';
const FRAME_MS = 70;
/** A move is rendered over several refreshes, so the page gets as many as it would on a display. */
const REFRESHES = 4;
const CAPTURE_MS = 4900;
const FULL_HOUSE = ['K apoy', 'K lupa', 'Q tubig', '9 apoy', '9 tubig', '9 hangin', '5 lupa', '2 hangin'];
const DECK = [...FULL_HOUSE, 'A tubig', 'J tubig', '10 tubig', '7 apoy', '4 lupa', '3 hangin', '8 lupa', '6 apoy'];
const RELICS = ['sigbin_heart', 'tiyanak_tear', 'amomongo_claw', 'sarimanok_feather'];
const LATER_RELICS = ['kapres_cigar', 'twin_bulul', 'golden_sash', 'piloncitos', 'rajahs_kris', 'black_chick'];

test.use({ settings: { quality: 'high' } });

async function stageFight(page, level, hero = {}, enemies = undefined) {
  await loadScenario(page, {
    seed: 'pictures',
    level,
    deck: DECK,
    enemies,
    hero: { relics: RELICS, ginto: 84, potions: ['major_healing'], ...hero },
  });
  await page.keyboard.press('b');
  await page.mouse.move(0, 0);
  await expect(page.locator('.banner, .notice')).toHaveCount(0);
  await page.waitForTimeout(1500);
}

/** In software the puppets may be seconds behind the page, so this waits until the picture stops changing. */
async function keep(page, name) {
  let [last, next] = [Buffer.alloc(0), await page.screenshot()];
  while (!next.equals(last)) {
    await page.waitForTimeout(2000);
    [last, next] = [next, await page.screenshot()];
  }
  await sharp(next).webp({ quality: 84 }).toFile(`${FOLDER}/${name}.webp`);
}

test('stills', async ({ page }) => {
  await newRunWithTools(page);
  await stageFight(page, 10, { hp: 112 });
  await keep(page, 'boss-fight');
  await stageFight(page, 74, { relics: [...RELICS, ...LATER_RELICS], mastery: { full_house: 14 } });
  await keep(page, 'pack-fight');
});

test.describe('phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 });

  test('still', async ({ page }) => {
    await newRunWithTools(page);
    await stageFight(page, 40, { relics: LATER_RELICS, mastery: { full_house: 6 } });
    await keep(page, 'phone');
  });
});

test.describe('in motion', () => {
  test.use({ settings: { quality: 'high', speed: '1', motion: 'full' } });

  // Software WebGL is too slow to film, so time is stopped and moved on by hand, CSS animations included.
  test('a turn', async ({ page }) => {
    // A worker's clock cannot be stopped from here.
    await denyWebGLToWorkers(page);
    await page.clock.install();
    await newRunWithTools(page);
    await stageFight(page, 30, { mastery: { full_house: 8 } }, [{ id: 'dragon_lord', hp: 1050 }]);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 2000));
    // The descent and the opening notices end first. No one frame moves the stage on by more than a quarter of a second.
    for (let step = 0; step < 20; step++) await page.clock.fastForward(250);
    await (await page.context().newCDPSession(page)).send('Animation.setPlaybackRate', { playbackRate: 0 });
    const frames = [];
    for (let elapsed = 0; elapsed < CAPTURE_MS; elapsed += FRAME_MS) {
      if (frames.length === 6) await page.keyboard.press('a');
      for (let refresh = 0; refresh < REFRESHES; refresh++) await page.clock.fastForward(FRAME_MS / REFRESHES);
      await page.evaluate((step) => {
        for (const animation of document.getAnimations()) animation.currentTime += step;
      }, FRAME_MS);
      frames.push(
        await sharp(await page.screenshot())
          .resize(720)
          .toBuffer(),
      );
    }
    await sharp(frames, { join: { animated: true } })
      .webp({ quality: 45, delay: frames.map(() => FRAME_MS) })
      .toFile(`${FOLDER}/turn.webp`);
  });
});
