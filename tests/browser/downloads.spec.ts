import { EventEmitter, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button, expect, handOf, test } from './player.ts';

test.use({ serviceWorkers: 'block' });

/** In kB, as a host that gzips text would send them. */
function weigh(files) {
  const sizeOf = (file) => {
    const bytes = readFileSync(`dist/site/${file}`);
    return /\.(woff2|png)$/.test(file) ? bytes.length : gzipSync(bytes).length;
  };
  return [...files].reduce((sum, file) => sum + sizeOf(file), 0) / 1000;
}

function recordRequests(page) {
  const files = new Set();
  page.on('requestfinished', (request) => files.add(new URL(request.url()).pathname.slice(1) || 'index.html'));
  return files;
}

test('the title is usable within 195 kB, before three.js or the rules have come', async ({ page }) => {
  const gate = new EventEmitter();
  const released = once(gate, 'open');
  await page.route(/assets\/(stage|play)-/, (route) => released.then(() => route.continue()));
  const files = recordRequests(page);
  await page.goto('./');
  await page.evaluate(() => document.fonts.ready);
  await button(page, 'New run').click();
  expect(weigh(files)).toBeLessThan(195);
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
  expect(weigh(files)).toBeLessThan(540);
});

test('the whole game, debug tools included, is within 1 MB', () => {
  const files = readdirSync('dist/site', { recursive: true }).filter((file) =>
    /\.(html|js|css|woff2|svg|png|webmanifest)$/.test(file),
  );
  expect(weigh(files)).toBeLessThan(1000);
});
