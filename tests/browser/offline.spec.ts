import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sirv from 'sirv';
import { button, expect, handOf, newRun, test as usual } from './player.ts';
import { press, savedRun } from './stored.ts';

const SUB_PATH = 'games/agimat/';

/** A copy of the site on a host of its own, which a test can change or switch off. */
const test = usual.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), 'agimat-'));
    const site = join(root, SUB_PATH);
    cpSync('dist/site', site, { recursive: true });
    const server = createServer(sirv(root, { dev: true }));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await use({ site, stop, url: `http://127.0.0.1:${server.address().port}/${SUB_PATH}` });
    stop();
    rmSync(root, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});

// The worker is registered only once the stage is up, and a small stage is quicker to draw.
test.use({ serviceWorkers: 'allow', viewport: { width: 640, height: 400 } });

const untilCached = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state), { timeout: 60_000 })
    .toBe('activated');

test('after one visit, on a sub-path, it can be installed and plays with the host gone', async ({ page, host }) => {
  await page.goto('./');
  await untilCached(page);
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  const cached = await page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.map(({ url }) => url.split('/').at(-1));
  });
  const needed = readdirSync(join(host.site, 'assets')).filter((name) => !/\.(gz|br|woff)$/.test(name));
  expect(cached.filter((name) => !name.includes('?')).toSorted()).toEqual(needed.toSorted());

  host.stop();
  await newRun(page, 'seed=offline');
  await expect(page.locator('#stage.lit')).toBeAttached();
  await press(page, '1', 'a');
  expect((await savedRun(page)).recording.commands).toHaveLength(1);
});

/** A release that renames the chunk of the rules, and takes the old one off the host. */
function deployUpdate(site) {
  const assets = readdirSync(join(site, 'assets'));
  const play = assets.find((name) => /^play-.*\.js$/.test(name));
  const rewrite = (file, change) => writeFileSync(join(site, file), change(readFileSync(join(site, file), 'utf8')));
  rewrite('index.html', (page) => page.replace('<title>Agimat', '<title>Agimat II'));
  rewrite('sw.js', (worker) =>
    worker.replaceAll(play, 'play-next.js').replaceAll(/revision:(null|"\w+")/g, 'revision:"next"'),
  );
  for (const script of assets.filter((name) => name.endsWith('.js')))
    rewrite(`assets/${script}`, (code) => code.replaceAll(play, 'play-next.js'));
  renameSync(join(site, 'assets', play), join(site, 'assets/play-next.js'));
}

test('an update waits for the run in progress, and then continues it', async ({ page, host }) => {
  await newRun(page);
  await untilCached(page);
  deployUpdate(host.site);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  await press(page, '1', 'x');
  await page.reload();
  await expect(page).toHaveTitle('Agimat');
  await expect(page.getByText('A new version is ready')).toBeVisible();

  await expect(async () => {
    await page.goto('about:blank');
    await page.goto('./');
    expect(await page.title()).toBe('Agimat II');
  }).toPass();
  await button(page, 'Continue').click();
  await expect(handOf(page)).toHaveCount(8);
  expect((await savedRun(page)).recording.commands).toHaveLength(1);
});

test('the content security policy stops inline scripts and styles', async ({ context }) => {
  const page = await context.newPage();
  await page.goto('./');
  const effects = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement('script'), { textContent: 'window.hasRun = true' }));
    document.body.insertAdjacentHTML('beforeend', '<p id="styled" style="order: 7"></p>');
    return [window.hasRun, getComputedStyle(document.getElementById('styled')).order];
  });
  expect(effects).toEqual([undefined, '0']);
});
