import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { systemReason, UserError } from './input.ts';

const LOOPBACK = '127.0.0.1';
const SITE = fileURLToPath(new URL('../site', import.meta.url));

interface ServeOptions {
  port: number;
  open: boolean;
}

/** The server knows the built site's files by name, so no URL can reach anything else. */
export async function serve({ port, open }: ServeOptions): Promise<void> {
  if (!existsSync(SITE)) throw new UserError(`the game is missing from ${SITE}. Build it with npm run build.`);
  const server = createServer(
    sirv(SITE, {
      etag: true,
      gzip: true,
      brotli: true,
      setHeaders(response, path) {
        response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
        response.setHeader('X-Content-Type-Options', 'nosniff');
      },
    }),
  );
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new UserError(`cannot serve on port ${port}: ${systemReason(error)}. Choose another with --port.`);
  }
  const address = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
  console.log(`Agimat is at ${address} (Ctrl-C stops it)`);
  if (!open) return;
  const { default: openInBrowser } = await import('open');
  // With no desktop there is no browser to open, and the address above is enough.
  await openInBrowser(address).catch(() => undefined);
}
