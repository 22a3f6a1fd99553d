import { expect, test } from 'vitest';
import { agimat, expectOneLineError } from '../support/command.ts';

test.each([
  [[], /--port[\s\S]*--no-open[\s\S]*scenario[\s\S]*dda/],
  [['scenario'], /Usage: agimat scenario[\s\S]*standard input/],
  [['dda'], /Usage: agimat dda[\s\S]*standard input/],
])('agimat %s --help explains itself', (args, text) => {
  expect(agimat([...args, '--help'])).toMatchObject({ status: 0, stderr: '', stdout: expect.stringMatching(text) });
});

test.each([
  ['--no-open --port 0 senario', 'senario'],
  ['scenario', 'file'],
  ['dda a.json b.json', 'too many'],
  ['--no-open --port 65536', '0 to 65535'],
  ['--no-open --port 80.5', 'whole number'],
])('agimat %s is refused in one line', (line, cause) => {
  expectOneLineError(agimat(line.split(' '), { timeout: 60_000 }), cause);
});
