import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { saveRun } from '../../src/game/index.ts';
import { button } from './player.ts';

/** Makes `changes` to the game's database, and returns all that is then in it. */
export function database(page, changes = {}) {
  return page.evaluate(async (changes) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const opened = await done(indexedDB.open('agimat'));
    const store = opened.transaction('saves', 'readwrite').objectStore('saves');
    for (const [key, text] of Object.entries(changes)) text === null ? store.delete(key) : store.put(text, key);
    const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise((resolve) => store.transaction.addEventListener('complete', resolve));
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  }, changes);
}

export const savedRun = async (page) => JSON.parse((await database(page)).run);

export async function reloadAndContinue(page) {
  await page.reload();
  await button(page, 'Continue').click();
  await expect(page.locator('.screen.run')).toBeVisible();
}

/** Swaps the page's saved run for one that `recordRun` made, and goes on with it. */
export async function continueFrom(page, { game, recording }) {
  const saved = await savedRun(page);
  const run = { ...saved, state: saveRun(game), recording: { ...saved.recording, ...recording } };
  await database(page, { run: JSON.stringify(run) });
  await reloadAndContinue(page);
}

export async function openSaves(page) {
  if ((await button(page, /^Saves$/).count()) === 0) await button(page, /^Menu$/).click();
  await button(page, /^Saves$/).click();
}

export async function downloadedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

export async function chooseFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles({ name: 'chosen.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}
