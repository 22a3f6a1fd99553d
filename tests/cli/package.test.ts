import { execSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines, ROOT, scratchFolder, startServer } from '../support/command.ts';

const run = (command, cwd, input) => execSync(command, { cwd, input, encoding: 'utf8', stdio: 'pipe' });

/** Some versions of npm run `prepare` despite --ignore-scripts, which would rebuild `dist` under the other tests. */
function copyWithoutScripts() {
  const folder = scratchFolder();
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  cpSync(join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  return folder;
}

test('the packed package, installed outside the checkout, plays a scenario and serves the game', async () => {
  const home = scratchFolder();
  const [{ filename }] = JSON.parse(
    run(`npm pack --ignore-scripts --json --pack-destination "${home}"`, copyWithoutScripts()),
  );
  writeFileSync(join(home, 'package.json'), '{ "private": true }');
  run(`npm install --prefer-offline --no-audit --no-fund ./${filename}`, home);

  const printed = run(`"${join(home, 'node_modules/.bin/agimat')}" scenario -`, home, '{ "level": 10 }');
  expect(jsonLines(printed)[0].enemies).toContainEqual(expect.objectContaining({ name: 'Goblin King', hp: 200 }));

  const { address } = await startServer(join(home, 'node_modules/agimat/dist/cli/agimat.js'));
  expect(await (await fetch(address)).text()).toMatch(/<title>.*Agimat/);
});
