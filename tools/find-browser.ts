import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

function installedBrowser(): string | undefined {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  return [process.env.CHROME_PATH ?? '', ...onPath, ...USUAL_PLACES, chromium.executablePath()].find(existsSync);
}

/** The path of a Chrome or Chromium. If there is none, this installs one or throws: browser tests are never skipped. */
export function findBrowser(): string {
  if (!installedBrowser()) {
    const canUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
    execSync(canUseApt ? 'apt-get update -qq && apt-get install -y -qq chromium' : 'npx playwright install chromium', {
      stdio: 'inherit',
    });
  }
  const found = installedBrowser();
  if (!found) throw new Error('No Chrome or Chromium was found, and installing one failed. Set CHROME_PATH.');
  return found;
}
