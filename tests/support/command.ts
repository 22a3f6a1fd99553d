import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const COMMAND = join(ROOT, 'dist/cli/agimat.js');

export function agimat(args, options = {}, command = COMMAND) {
  return spawnSync(process.execPath, [command, ...args], { encoding: 'utf8', maxBuffer: 2 ** 26, ...options });
}

export const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

export function expectOneLineError({ status, stdout, stderr }, ...parts) {
  expect(stderr).toMatch(/^[^\r\n]+\n$/);
  for (const part of parts) expect(stderr).toContain(part);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
}

/** A folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'agimat-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves on a free port for as long as the test lasts. */
export async function startServer(command = COMMAND, nodeOptions = []) {
  const server = spawn(process.execPath, [...nodeOptions, command, '--port', '0', '--no-open'], { cwd: tmpdir() });
  onTestFinished(() => server.kill());
  const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'close')]);
  const address = String(greeting).match(/http:\S+/)?.[0];
  if (address === undefined) throw new Error('The server stopped without printing its address.');
  return { server, address };
}
