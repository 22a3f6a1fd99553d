import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkReplay, RECORDING_FORMAT, readAs } from '../../src/game/index.ts';
import { novice } from '../../src/lab/novice.ts';
import { backupFile, readBackup } from '../../src/storage/backup.ts';
import { profileIn } from '../../src/storage/profile.ts';
import { readRunFile, runFile, savedRunIn } from '../../src/storage/saved-run.ts';
import { SETTINGS_FORMAT } from '../../src/storage/settings.ts';

// Files that the built game wrote, one folder for each version of the formats. A later release may add to what it
// reads from them, and must lose none of it.

const FIXTURES = new URL('../fixtures/', import.meta.url);

describe.each(readdirSync(FIXTURES).filter((name) => /^v\d+$/.test(name)))('what %s stored', (version) => {
  const folder = new URL(`${version}/`, FIXTURES);
  const read = (name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8'));

  test.each(readdirSync(folder).filter((name) => name.startsWith('run-')))('%s opens whole, and plays on', (name) => {
    const run = readRunFile(read(name));
    expect(runFile(run)).toMatchObject(read(name));
    expect(`run-${run.game.view().phase}.json`).toBe(name);
    for (let count = 0; count < 100 && !run.game.isOver; count++) run.game.submit(novice(run.game));
  });

  test('the database opens whole', () => {
    const stored = read('database.json');
    const contents = new Map(Object.entries(stored));
    const unreadable = [];
    expect(runFile(savedRunIn(contents, unreadable))).toMatchObject(JSON.parse(stored.run));
    const { history, ...summary } = profileIn(contents, unreadable);
    expect(summary).toMatchObject(JSON.parse(stored.profile));
    expect(history).toMatchObject(JSON.parse(stored['profile.history']));
    expect(history).not.toEqual([]);
    expect(unreadable).toEqual([]);
  });

  test('the settings open whole', () => {
    expect(readAs(SETTINGS_FORMAT, read('settings.json'))).toMatchObject(read('settings.json'));
  });

  test('the export opens whole', () => {
    expect(backupFile(readBackup(read('export.json')))).toMatchObject(read('export.json'));
  });

  test('the replay is understood, and either plays or says that the rules have changed', () => {
    const { rules, options, commands } = read('replay.json');
    expect(readAs(RECORDING_FORMAT, { rules, options, commands })).toEqual({ rules, options, commands });
    try {
      checkReplay(read('replay.json'));
    } catch ({ message }) {
      expect(message).toMatch(/^(rules|checksum|commands\[\d+\]): /);
    }
  });
});
