import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { DOWNLOAD_BUDGETS, everyFile, fileAt, weigh } from '../../tools/site-weight.ts';
import { button, expect, handOf, test } from './player.ts';

test.use({ serviceWorkers: 'block' });

function recordRequests(page) {
  const files = new Set();
  page.on('requestfinished', (request) => files.add(fileAt(request.url())));
  return files;
}

test('the title is usable within 195 kB, before three.js or the rules have come', async ({ page }) => {
  const gate = new EventEmitter();
  const released = once(gate, 'open');
  await page.route(/assets\/(open-stage|play)-/, (route) => released.then(() => route.continue()));
  const files = recordRequests(page);
  await page.goto('./');
  await page.evaluate(() => document.fonts.ready);
  await button(page, 'New run').click();
  expect(weigh(files)).toBeLessThan(DOWNLOAD_BUDGETS.title);
  gate.emit('open');
  await expect(handOf(page)).toHaveCount(8);
});

test('the first fight is drawn within 540 kB', async ({ page }) => {
  const files = recordRequests(page);
  await page.goto('./');
  await button(page, 'New run').click();
  await expect(page.locator('#stage')).toHaveClass('lit');
  await expect(handOf(page)).toHaveCount(8);
  await page.waitForLoadState('networkidle');
  expect(weigh(files)).toBeLessThan(DOWNLOAD_BUDGETS.firstFight);
});

test('the whole game, debug tools included, is within 1 MB', () => {
  expect(weigh(everyFile())).toBeLessThan(DOWNLOAD_BUDGETS.wholeGame);
});

test('the site gives the licence of every library that it imports, in a worker or not', async ({ request }) => {
  const libraries = readdirSync('src', { recursive: true })
    .filter((file) => /^(?!cli).*\.tsx?$/.test(file))
    .flatMap((file) => [...readFileSync(`src/${file}`, 'utf8').matchAll(/from '((?:@[\w-]+\/)?\w[\w.-]*)['/]/g)])
    .map(([, name]) => name);
  const licences = await (await request.get('third-party-licences.md')).text();
  expect(libraries).toContain('three');
  expect(libraries.filter((name) => !licences.includes(`## ${name} - `))).toEqual([]);
});
