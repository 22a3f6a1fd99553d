import { createServer } from 'vite';
import { expect, handOf, newRun, test, useSettings } from './player.ts';

test('the development server serves a game that can be played', async ({ browser }, { outputDir }) => {
  const server = await createServer({
    logLevel: 'silent',
    cacheDir: outputDir,
    server: { host: '127.0.0.1', port: 0 },
  });
  try {
    await server.listen();
    const page = await browser.newPage({ baseURL: server.resolvedUrls.local[0] });
    await useSettings(page);
    await newRun(page);
    await expect(handOf(page)).toHaveCount(8);
    await page.close();
  } finally {
    await server.close();
  }
});
