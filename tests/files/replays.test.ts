import { describe, expect, test, vi } from 'vitest';
import {
  checkReplay,
  checksumOf,
  gameBefore,
  LARGEST_FILE,
  LONGEST_LINK,
  parseJson,
  rulesVersion,
} from '../../src/game/index.ts';
import { jsonInFile, jsonInLink, packForLink } from '../../src/storage/packing.ts';
import { agimat, expectOneLineError } from '../support/command.ts';
import { cheat, hasEnded, optionsFor, recordRun } from '../support/recorded-run.ts';
import { replayFile } from './replay-file.ts';

const run = recordRun({ seed: '<b>1e3</b>' }, (game) => game.sight.level === 4, cheat);
const replay = replayFile(run);

test('a replay of any hero and mode ends as its run did', () => {
  for (let index = 0; index < 12; index++) {
    const played = recordRun(optionsFor(index));
    expect(checkReplay(replayFile(played)).end.view()).toEqual(played.game.view());
  }
});

test('the game before any command is the game as it then was', () => {
  const checksums = [];
  const { recording } = recordRun(optionsFor(1), (game, count) => checksums.push(checksumOf(game)) && count === 40);
  expect(checksums.map((_, index) => checksumOf(gameBefore(recording, index)))).toEqual(checksums);
});

test.each([
  ['other rules', { rules: 'f00d', commands: [{ kind: 'juggle' }] }, /^rules: .*other rules/],
  ['a newer format', { version: 2 }, /^version: .*newer release/],
  ['another ending', { checksum: '0' }, /^checksum: .*does not end as recorded/],
  ['an illegal command', { commands: [{ kind: 'leave' }] }, /^commands\[0\]: there is nothing to leave/],
  ['an unknown command', { commands: [{ kind: 'constructor' }] }, /^commands\[0\].kind: "constructor" is not/],
  ['a number for its seed', { options: { seed: 7 } }, /^options.seed: must be text/],
  ['too many commands', { commands: Array(100_001).fill(0) }, /^commands: must have 0 to 100000/],
])('a replay with %s says so', (_, changes, message) => {
  expect(() => checkReplay({ ...replay, ...changes })).toThrow(message);
});

test('the rules version follows the numbers, and not the wording', async () => {
  const versionAfter = async (change) => {
    vi.resetModules();
    change(await import('../../src/content/relics.ts'), await import('../../src/content/tuning.ts'));
    return (await import('../../src/game/files/fingerprint.ts')).rulesVersion();
  };
  expect(await versionAfter(({ RELICS }) => Object.assign(RELICS.all[0], { lore: 'Reworded.' }))).toBe(rulesVersion());
  expect(await versionAfter((_, { TUNING }) => TUNING.enrageTurn++)).not.toBe(rulesVersion());
});

describe('agimat replay', () => {
  const check = (file) => agimat(['replay', '-'], { input: JSON.stringify(file) });

  test('prints how a replay ends, alone or in a bug report', () => {
    for (const file of [replay, { format: 'agimat-bug-report', version: 1, replay }]) {
      expect(JSON.parse(check(file).stdout)).toMatchObject({ seed: '<b>1e3</b>', level: 4, checksum: replay.checksum });
    }
  });

  test('refuses one of other rules in a line', () => {
    expectOneLineError(check({ ...replay, rules: 'f00d' }), 'standard input: rules: ', 'other rules');
  });
});

describe('links and files', () => {
  test('a run of a hundred levels fits in a link, and comes back whole', async () => {
    const whole = replayFile(recordRun({ seed: 'ᜀ long', mode: 'story' }, hasEnded));
    const packed = await packForLink(whole);
    expect(packed).toMatch(/^[\w-]+$/);
    expect(await jsonInLink(packed)).toEqual(whole);
  });

  test('a link that is cut short, too long, or unpacks to too much is refused', async () => {
    await expect(jsonInLink((await packForLink(replay)).slice(0, -9))).rejects.toThrow('damaged or cut short');
    await expect(jsonInLink('%%%')).rejects.toThrow('damaged or cut short');
    await expect(jsonInLink('A'.repeat(LONGEST_LINK + 1))).rejects.toThrow('limit of 128 kB');
    await expect(jsonInLink(await packForLink([' '.repeat(LARGEST_FILE)]))).rejects.toThrow('unpacks to more than');
  });

  test('a file is refused by its size, before it is read', async () => {
    await expect(jsonInFile({ size: LARGEST_FILE + 1 })).rejects.toThrow('limit of 16 MB');
  });

  test('nesting is limited, and brackets in text are not nesting', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    expect(parseJson(nested(32))).toHaveLength(1);
    expect(() => parseJson(nested(33))).toThrow('limit of 32');
    expect(parseJson(JSON.stringify([`\\"${nested(99)}`]))).toHaveLength(1);
  });
});
