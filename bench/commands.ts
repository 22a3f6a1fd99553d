import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { FACE_IDS, sealReplay } from '../src/game/index.ts';
import { figure, type Table } from './report.ts';
import { type Career, careers } from './runs.ts';
import { medianOf } from './samples.ts';
import { COMMAND, withServer } from './server.ts';

const SAMPLES = 5;

function timeNode(args: readonly string[], input?: object): Promise<number> {
  return medianOf(SAMPLES, () => {
    const start = performance.now();
    execFileSync(process.execPath, args, { input: JSON.stringify(input), stdio: 'pipe' });
    return performance.now() - start;
  });
}

function timeServing(): Promise<number> {
  return medianOf(SAMPLES, () => {
    const start = performance.now();
    return withServer(() => performance.now() - start);
  });
}

function scenarioLike({ game: { sight } }: Career): object {
  const relics = Array.from({ length: sight.relicCount }, (_, slot) => sight.relic(slot).id);
  const deck = Array.from({ length: sight.deckSize }, (_, index) => FACE_IDS[sight.faceInDeck(index)]);
  return { level: sight.level, hero: { relics }, deck, commands: [{ play: [deck[0]], action: 'attack' }] };
}

export async function benchCommands(): Promise<Table> {
  const [oneFight] = JSON.parse(readFileSync('tests/cases/dda.json', 'utf8'));
  const times: [string, number][] = [
    ['Node alone', await timeNode(['--eval', ''])],
    ['`agimat --help`', await timeNode([COMMAND, '--help'])],
    ['`agimat`, until it is serving', await timeServing()],
    ['`agimat dda`, one fight', await timeNode([COMMAND, 'dda', '-'], [oneFight])],
    ['`agimat sim`, one novice run', await timeNode([COMMAND, 'sim', '--bot', 'novice', '--runs', '1'])],
  ];
  for (const career of careers()) {
    const where = career.name.toLowerCase();
    const replay = sealReplay(career.recording, career.game);
    times.push([`\`agimat scenario\`, ${where}`, await timeNode([COMMAND, 'scenario', '-'], scenarioLike(career))]);
    times.push([`\`agimat replay\`, ${where}`, await timeNode([COMMAND, 'replay', '-'], replay)]);
  }
  return {
    title: 'Commands',
    columns: ['Command', 'From start to exit'],
    rows: times.map(([command, ms]) => [command, figure(ms, 'ms')]),
  };
}
