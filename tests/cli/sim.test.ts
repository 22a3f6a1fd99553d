import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { agimat, COMMAND, expectOneLineError, scratchFolder } from '../support/command.ts';

const STUDY = '--bot novice --runs 3 --vs dda=off --relics sigbin_heart'.split(' ');

function sim(args, options = {}) {
  const { status, stdout, stderr } = agimat(['sim', ...args], options);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

test("threads and shards change neither the results nor the report, and only a study's own shards merge", () => {
  const cwd = scratchFolder();
  const whole = sim([...STUDY, '--threads', '3', '--json', '--report', 'whole.html'], { cwd });
  for (const shard of [1, 2]) {
    writeFileSync(join(cwd, `${shard}.json`), sim([...STUDY, '--threads', '1', '--shard', `${shard}/2`, '--json']));
  }
  expect(sim(['--merge', '2.json', '1.json', '--json', '--report', 'merged.html'], { cwd })).toBe(whole);
  expect(readFileSync(join(cwd, 'merged.html'), 'utf8')).toBe(readFileSync(join(cwd, 'whole.html'), 'utf8'));
  expect(JSON.parse(whole)).toMatchObject({
    runs: 3,
    wins: expect.any(Number),
    meanLevel: expect.any(Number),
    commands: expect.any(Number),
    bossHands: expect.objectContaining({ length: 10 }),
    fightTurns: expect.any(Number),
    checksum: expect.stringMatching(/^[0-9a-f]{16}$/),
    variants: [{ name: 'dda=off', pairs: 3, tierShare: { learning: 1 } }],
    relics: [{ relic: 'sigbin_heart', level: 1, pairs: 3 }],
  });

  const second = readFileSync(join(cwd, '2.json'), 'utf8');
  for (const [from, to, cause] of [
    ['"held":[2]', '"held":[1]', 'shard 1/2 was given already'],
    ['"seed":"agimat"', '"seed":"other"', 'study.seed: differs'],
    ['"digest":', '"digest":1', 'checksum: does not match'],
  ]) {
    const refusal = agimat(['sim', '--merge', '1.json', '-'], { cwd, input: second.replace(from, to) });
    expectOneLineError(refusal, 'standard input', cause);
  }
});

test('overrides reach the tables that content derives, and only in their own setup', () => {
  const args = ['--bot', ' NOVICE ', '--runs', '2', '--threads', '1', '--vs', ' Tuning = - ', '--json'];
  const { meanLevel, variants } = JSON.parse(sim(args, { input: '{ "firstLevelShare": 1000 }' }));
  expect(meanLevel).toBeGreaterThan(1);
  expect(variants[0]).toMatchObject({ meanLevel: 1, levelChange: { value: 1 - meanLevel } });
});

test('the report is charts and text, whatever the seed', () => {
  const file = join(scratchFolder(), 'report.html');
  const summary = sim(['--bot', 'random', '--runs', '1', '--seed', '<script>007', '--report', file]);
  expect(summary).toContain('1 run from the seed "<script>007"');
  const report = readFileSync(file, 'utf8');
  expect(report).toContain('&lt;script>007');
  expect(report.match(/<svg/g).length).toBeGreaterThanOrEqual(8);
  expect(report.replace(/url\(data:[^)]*\)/g, '')).not.toMatch(/<script|<link|NaN|undefined/);
});

test.skipIf(process.platform === 'win32')('Ctrl-C prints the runs that are finished', async () => {
  // Nothing is printed while it plays, so this says from inside when a thread has delivered its second batch.
  const announceProgress = `process.on('worker', (worker) =>
    worker.once('message', () => worker.once('message', () => process.send('playing', () => process.disconnect()))));`;
  const args = 'sim --bot random --runs 1000000 --threads 1 --json'.split(' ');
  const preload = ['--import', `data:text/javascript,${encodeURIComponent(announceProgress)}`];
  const child = spawn(process.execPath, [...preload, COMMAND, ...args], { stdio: ['ignore', 'pipe', 'ignore', 'ipc'] });
  onTestFinished(() => child.kill());
  await once(child, 'message');
  child.kill('SIGINT');
  const [{ runs, study }, [status]] = await Promise.all([json(child.stdout), once(child, 'exit')]);
  expect(status).toBe(130);
  expect(runs).toBeGreaterThan(0);
  expect(runs).toBeLessThan(study.runs);
});

test.each([
  ['--bot wizard', '--bot: "wizard" is not a bot'],
  ['--shard 0/2', '--shard: must be I/N'],
  ['--mode story --trial 3', '--trial: does not apply in story mode'],
  ['--vs speed=2', '"speed" is not a setting'],
  ['--tuning -', 'standard input: enrageTurn: must be a whole number'],
  ['--report no-such-folder/report.html', 'cannot write the report'],
])('agimat sim %s is refused in one line', (line, cause) => {
  expectOneLineError(agimat(['sim', ...line.split(' ')], { input: '{ "enrageTurn": 7.5 }' }), cause);
});
