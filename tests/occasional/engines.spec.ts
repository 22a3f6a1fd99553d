import { deflateSync } from 'node:zlib';
import puppeteer from 'puppeteer-core';
import { sealReplay } from '../../src/game/index.ts';
import { expect, newRun, test } from '../browser/player.ts';
import { savedRun } from '../browser/stored.ts';
import { agimat } from '../support/command.ts';
import { optionsFor, recordRun } from '../support/recorded-run.ts';

const FIREFOX = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr';
const RUNS = 24;

/** A replay opens only if the whole state at its end has the checksum that Node gave it. */
async function verdictsIn(page, links) {
  const verdicts = [];
  for (const link of links) {
    await page.goto('about:blank');
    await page.goto(link);
    const shown = await page.waitForSelector('.replay-bar h1, .question .dialog-body');
    verdicts.push(await shown.evaluate((element) => element.textContent));
  }
  return verdicts;
}

test.use({ withStage: false });

test('the same replays end identically in Node, Chromium and Firefox', async ({ page, baseURL }) => {
  await newRun(page);
  const { rules } = (await savedRun(page)).recording;
  const runs = Array.from({ length: RUNS }, (_, index) => recordRun(optionsFor(index)));
  const replays = runs.map(({ game, recording }) => sealReplay({ ...recording, rules }, game));
  // The last is wrong on purpose, to show that a difference would be noticed.
  const files = [...replays, { ...replays[0], checksum: '0' }].map((replay) => JSON.stringify(replay));
  const links = files.map((file) => `${baseURL}#replay=${deflateSync(file).toString('base64url')}`);
  const expected = [...replays.map(() => 'Replay'), expect.stringContaining('does not end as recorded')];

  expect(files.map((input) => agimat(['replay', '-'], { input }).status)).toEqual([...replays.map(() => 0), 1]);
  expect(await verdictsIn(page, links)).toEqual(expected);
  await page.goto('about:blank');
  const firefox = await puppeteer.launch({ browser: 'firefox', executablePath: FIREFOX });
  try {
    expect(await verdictsIn(await firefox.newPage(), links)).toEqual(expected);
    const commands = replays.reduce((sum, replay) => sum + replay.commands.length, 0);
    console.log(`${RUNS} runs of ${commands} commands in all, in ${await firefox.version()}`);
  } finally {
    await firefox.close();
  }
});

test('in Firefox, the stage keeps pace with a slow GPU, and so lowers its quality', async ({ baseURL }) => {
  // Firefox has WebGL only with a window.
  const env = { ...process.env, LIBGL_ALWAYS_SOFTWARE: '1' };
  const defaultViewport = { width: 1280, height: 720 };
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    headless: false,
    env,
    defaultViewport,
  });
  try {
    const page = await firefox.newPage();
    await page.goto(`${baseURL}?debug`);
    await page.waitForFunction(() => window.agimat?.stage);
    await page.evaluate(() => {
      window.drawCalls = [];
      window.agimat.stage.onFrame((frame) => window.drawCalls.push(frame.drawCalls));
    });
    // `low` leaves out six sheets.
    await page.waitForFunction(() => window.drawCalls.at(-1) <= Math.max(...window.drawCalls) - 6);
    expect(await page.evaluate(() => window.drawCalls.at(-1))).toBe(12);
  } finally {
    await firefox.close();
  }
});
