import { spawn } from 'node:child_process';
import { once } from 'node:events';

export const COMMAND = 'dist/cli/agimat.js';

/** Has the built command serve the game on a free port, for as long as `work` takes. */
export async function withServer<Result>(work: (address: string) => Result | Promise<Result>): Promise<Result> {
  const server = spawn(process.execPath, [COMMAND, '--port', '0', '--no-open'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'close')]);
    const address = /http:\S+/.exec(String(greeting))?.[0];
    if (address === undefined) throw new Error('The game could not be served.');
    return await work(address);
  } finally {
    server.kill();
  }
}
