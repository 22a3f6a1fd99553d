import { type Browser, type CDPSession, chromium, type Locator, type Page } from '@playwright/test';
import type { Stage } from '../../src/render/contract.ts';
import type { Settings } from '../../src/storage/settings.ts';
import type { Session } from '../../src/ui/session/session.ts';
import { findBrowser } from '../../tools/find-browser.ts';
import { SEED } from '../runs.ts';
import { withServer } from '../server.ts';

declare global {
  /** What `?debug` leaves in the page. */
  const agimat: { session: Session; stage: Stage; scenario(scenario: object): void };
}

/** A page in a profile of its own, with nothing cached. */
export interface Tab {
  readonly browser: Browser;
  readonly page: Page;
  readonly devtools: CDPSession;
}

export interface Site {
  readonly browser: Browser;
  /** The tab is blank, and `./` is the game. */
  withTab<Result>(settings: Partial<Settings>, work: (tab: Tab) => Promise<Result>): Promise<Result>;
}

const PATIENCE_MS = 120_000;

async function openTab(browser: Browser, baseURL: string, settings: Partial<Settings>): Promise<Tab> {
  const page = await browser.newPage({ baseURL, viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(PATIENCE_MS);
  // Software WebGL at a higher quality would take every core from the script that is being timed.
  const stored = JSON.stringify({ version: 1, quality: 'low', ...settings });
  await page.addInitScript((text) => location.host && localStorage.setItem('agimat.settings', text), stored);
  return { browser, page, devtools: await page.context().newCDPSession(page) };
}

/** Serves the production build, and opens Chromium for as long as `work` takes. */
export function withSite<Result>(work: (site: Site) => Promise<Result>): Promise<Result> {
  return withServer(async (address) => {
    const browser = await chromium.launch({ executablePath: findBrowser() });
    const withTab: Site['withTab'] = async (settings, use) => {
      const tab = await openTab(browser, address, settings);
      return use(tab).finally(() => tab.page.close());
    };
    return work({ browser, withTab }).finally(() => browser.close());
  });
}

export const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true }).last();

/** The title, with its stage lit and `agimat` in the page. The debug panel is closed again, since it has its own costs. */
export async function openTitle(page: Page): Promise<void> {
  await page.goto(`./?seed=${SEED}&debug`);
  await page.locator('.debug-tools').waitFor({ state: 'attached' });
  await page.keyboard.press('`');
  await page.locator('#stage.lit').waitFor();
  await page.waitForLoadState('networkidle');
}

/** Settles once `texts` are in the game's database, and so is everything that was written before them. */
export function store(page: Page, texts: Record<string, string>): Promise<unknown> {
  return page.evaluate(async (entries) => {
    const opening = indexedDB.open('agimat');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const transaction = opening.result.transaction('saves', 'readwrite');
    for (const [key, text] of entries) transaction.objectStore('saves').put(text, key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
  }, Object.entries(texts));
}

export async function openFirstFight(page: Page): Promise<void> {
  await openTitle(page);
  await button(page, 'New run').click();
  await page.locator('.hand').waitFor();
}

/** Milliseconds from a click until the document holds `outcome`, timed inside the page. */
export function timeClick(target: Locator, outcome: string): Promise<number> {
  return target.evaluate(
    (element: HTMLElement, selector) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        new MutationObserver((_, observer) => {
          if (!document.querySelector(selector)) return;
          observer.disconnect();
          resolve(performance.now() - start);
        }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
        element.click();
      }),
    outcome,
  );
}
