import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { agimat, expectOneLineError, ROOT, scratchFolder, startServer } from '../support/command.ts';

/** Sends the path as it is, where `fetch` would tidy it first. */
async function request(address, path) {
  const [response] = await once(get(address, { path, agent: false }), 'response');
  return { status: response.statusCode, type: response.headers['content-type'], body: await text(response) };
}

test('it serves the page and the script that the page asks for', async () => {
  const { address } = await startServer();
  const page = await request(address, '/?seed=abc');
  expect(page).toMatchObject({ status: 200, body: readFileSync(join(ROOT, 'dist/site/index.html'), 'utf8') });
  const script = new URL(page.body.match(/<script[^>]* src="([^"]+)"/)[1], address);
  expect(await request(address, script.pathname)).toMatchObject({
    status: 200,
    type: expect.stringMatching(/javascript/),
  });
});

test('it listens on loopback only, at the address that it prints', async () => {
  const reportBinding = `
    import { Server } from 'node:net';
    const { listen } = Server.prototype;
    Server.prototype.listen = function (...args) {
      return listen.apply(this.on('listening', () => console.error(JSON.stringify(this.address()))), args);
    };`;
  const { server, address } = await startServer(undefined, [
    '--import',
    `data:text/javascript,${encodeURIComponent(reportBinding)}`,
  ]);
  const bound = JSON.parse((await once(server.stderr, 'data'))[0]);
  expect([bound.address, address]).toEqual(['127.0.0.1', `http://127.0.0.1:${bound.port}/`]);
});

test("it serves nothing but the site's files, and outlives a malformed path", async () => {
  const { address } = await startServer();
  for (const path of [
    '/package.json',
    '/../cli/agimat.js',
    '/%2e%2e/%2e%2e/package.json',
    '/..%5c..%5cpackage.json',
    '/%',
    '/%00',
  ]) {
    expect((await request(address, path)).status, path).toBe(404);
  }
  expect((await request(address, '/')).status).toBe(200);
});

test('a port in use gets one line that says what to do', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => squatter.close());
  await once(squatter, 'listening');
  const port = String(squatter.address().port);
  expectOneLineError(agimat(['--port', port, '--no-open'], { timeout: 60_000 }), port, 'in use', '--port');
});

test('a site that was never built gets one line that says what to do', () => {
  const folder = scratchFolder();
  cpSync(join(ROOT, 'dist/cli'), join(folder, 'cli'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  expectOneLineError(
    agimat(['--port', '0', '--no-open'], { timeout: 60_000 }, join(folder, 'cli/agimat.js')),
    'npm run build',
  );
});
