import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import ddaExpected from '../cases/dda.expected.json';
import fightsExpected from '../cases/fights.expected.json';
import { agimat, expectOneLineError, jsonLines, ROOT, scratchFolder } from '../support/command.ts';
import { PLAIN_FIGHT } from '../support/specification.ts';

const EXAMPLE = {
  seed: 'any text',
  level: 1,
  hero: { hp: 100, ginto: 0, relics: ['sigbin_heart', 'tiyanak_tear'], potions: ['major_healing'] },
  deck: ['K apoy', 'K lupa', '9 tubig', '10 hangin', 'A apoy'],
  enemies: [{ hp: 1000, damage: 10 }],
  commands: [{ discard: ['9 tubig'] }, { play: ['K apoy', 'K lupa'], action: 'attack' }],
};

const RESULT = {
  phase: 'fight',
  level: 1,
  floor: 1,
  turn: 2,
  hero: {
    hp: 90,
    maxHp: 150,
    block: 0,
    ginto: 0,
    discards: 2,
    bossesDefeated: 0,
    potions: ['major_healing'],
    statuses: { strength: 2 },
  },
  enemies: [{ name: 'Dummy', boss: false, minion: false, hp: 973, maxHp: 1000, damage: 10, statuses: {} }],
  hands: [{ type: 'pair', total: 27 }],
  dda: { pps: 2.5, tier: 'learning' },
  events: expect.any(Array),
};

function onFile(command, content) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'my fight.json'), content);
  return agimat([command, 'my fight.json'], { cwd });
}

describe('good input', () => {
  const text = JSON.stringify(EXAMPLE, null, 2);

  test.each([
    ['as written', text],
    ['with a byte-order mark and CRLF', `\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`],
    [
      'in any letter case',
      text.replaceAll('K apoy', 'k APOY').replace('sigbin_heart', 'Sigbin_Heart').replace('attack', 'Attack'),
    ],
  ])('a scenario plays %s', (_, content) => {
    const { status, stdout, stderr } = onFile('scenario', content);
    expect([status, stderr]).toEqual([0, '']);
    expect(jsonLines(stdout)).toMatchObject([RESULT]);
  });

  test('- reads standard input, and every field is optional', () => {
    const [example, empty] = jsonLines(agimat(['scenario', '-'], { input: JSON.stringify([EXAMPLE, {}]) }).stdout);
    expect(example).toMatchObject(RESULT);
    expect(empty).toMatchObject({
      phase: 'fight',
      level: 1,
      turn: 1,
      hero: { hp: 150, ginto: 0, relics: [], potions: [] },
    });
  });

  test.each([
    ['scenario', 'fights.json', fightsExpected],
    ['dda', 'dda.json', ddaExpected],
  ])('%s prints one line for each case in %s', (command, file, expected) => {
    expect(jsonLines(agimat([command, join(ROOT, 'tests/cases', file)]).stdout)).toMatchObject(expected);
  });
});

describe('bad input gets one line that names the file, the field and the cause', () => {
  test.each([
    ['scenario', { hero: { relics: ['sigbin_hart'] } }, 'hero.relics[0]: "sigbin_hart" is not a relic'],
    ['scenario', { level: 501 }, 'level: must be from 1 to 500'],
    ['scenario', { enemys: [] }, 'enemys: is not a known field'],
    ['scenario', { constructor: 1 }, 'constructor: is not a known field'],
    ['scenario', { 'two\nlines': 1 }, 'lines'],
    ['scenario', { hero: { hp: 151 } }, 'hero.hp: must be at most'],
    [
      'scenario',
      [EXAMPLE, { ...EXAMPLE, commands: [{ discard: ['2 apoy'] }] }],
      '[1].commands[0]: "2 apoy" is not in the hand',
    ],
    ['dda', [PLAIN_FIGHT, { ...PLAIN_FIGHT, turns: '3' }], '[1].turns: must be a number'],
    ['dda', [{ ...PLAIN_FIGHT, bestHand: undefined }], '[0].bestHand: is missing'],
  ])('%s, case %#', (command, input, message) => {
    expectOneLineError(onFile(command, JSON.stringify(input)), 'my fight.json: ', message);
  });

  test.each([
    ['an empty file', '', 'not valid JSON'],
    ['broken JSON', '{\n"level": 1,\n}', 'not valid JSON'],
    ['UTF-16', Buffer.from('\uFEFF{}', 'utf16le'), 'UTF-8'],
    ['deep nesting', `{"seed":${'['.repeat(200_000)}${']'.repeat(200_000)}}`, 'nested deeper than the limit'],
  ])('%s', (_, content, message) => {
    expectOneLineError(onFile('scenario', content), 'my fight.json: ', message);
  });

  test('more than the size limit', () => {
    expectOneLineError(
      agimat(['dda', '-'], { input: Buffer.alloc(64 * 2 ** 20 + 1, ' ') }),
      'standard input: ',
      '64 MB',
    );
  });

  test('a missing file, or a folder', () => {
    const cwd = scratchFolder();
    expectOneLineError(agimat(['scenario', 'gone.json'], { cwd }), 'gone.json: no such file');
    expectOneLineError(agimat(['dda', cwd]), cwd, 'directory');
  });
});
