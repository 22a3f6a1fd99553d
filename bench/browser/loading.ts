import { DOWNLOAD_BUDGETS, everyFile, fileAt, weigh } from '../../tools/site-weight.ts';
import { rowOf, TARGET_COLUMNS, type Table } from '../report.ts';
import { medianOf } from '../samples.ts';
import { type Tab, withSite } from './site.ts';

const NETWORK = { offline: false, latency: 60, downloadThroughput: 9e6 / 8, uploadThroughput: 9e6 / 8 };
const SAMPLES = 3;

/** Marks the moment when the title's buttons are there, in their own typeface. */
function markUsableTitle(): void {
  new MutationObserver((_, observer) => {
    const menu = document.querySelector('.title-menu');
    if (!menu) return;
    observer.disconnect();
    // Fonts are asked for only once there is a layout.
    menu.getBoundingClientRect();
    document.fonts.ready.then(() => performance.mark('usable'));
  }).observe(document, { subtree: true, childList: true });
}

async function loadTitle({ page, devtools }: Tab): Promise<{ ms: number; urls: string[] }> {
  await devtools.send('Network.enable');
  await page.setExtraHTTPHeaders({ 'Accept-Encoding': 'gzip' });
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await page.addInitScript(markUsableTitle);
  const response = await page.goto('./');
  if (response?.headers()['content-encoding'] === 'br') throw new Error('The page came as Brotli, and not as gzip.');
  await page.waitForFunction(() => performance.getEntriesByName('usable').length > 0);
  return page.evaluate(() => {
    const ms = performance.getEntriesByName('usable')[0].startTime;
    const arrived = performance.getEntriesByType('resource').filter((each) => each.startTime + each.duration <= ms);
    return { ms, urls: [location.href, ...arrived.map(({ name }) => name)] };
  });
}

async function firstPlay(tab: Tab): Promise<string[][]> {
  const { page } = tab;
  const requested: string[] = [];
  page.on('request', (request) => request.url().startsWith('http') && requested.push(request.url()));
  const title = await loadTitle(tab);

  let inputs = 0;
  const press = async (name: string | RegExp): Promise<void> => {
    inputs++;
    await page.getByRole('button', { name }).click();
  };
  await press('New run');
  await page.locator('#stage.lit').waitFor();
  await page.locator('.hand').waitFor();
  await page.waitForLoadState('networkidle');
  const firstFight = weigh(requested.map(fileAt));
  await press('Select the best cards');
  await press(/^Attack/);
  await page.locator('.outlook.idle').waitFor({ state: 'attached' });
  return [
    rowOf('Download until the title is usable', weigh(title.urls.map(fileAt)), 'kB', DOWNLOAD_BUDGETS.title),
    rowOf('Download until the first fight is drawn', firstFight, 'kB', DOWNLOAD_BUDGETS.firstFight),
    rowOf('Download of the whole game', weigh(everyFile()), 'kB', DOWNLOAD_BUDGETS.wholeGame),
    rowOf('Inputs from the title to a first play', inputs, '', 3),
  ];
}

export function benchLoading(): Promise<Table> {
  return withSite(async ({ browser, withTab }) => {
    const titleMs = await medianOf(SAMPLES, async () => (await withTab({}, loadTitle)).ms);
    return {
      title: 'Loading',
      columns: TARGET_COLUMNS,
      rows: [rowOf('Time until the title is usable', titleMs, 'ms', 1000), ...(await withTab({}, firstPlay))],
      note: `Chromium ${browser.version()}, cold cache, text gzipped, at 9 Mbit/s and 60 ms.`,
    };
  });
}
