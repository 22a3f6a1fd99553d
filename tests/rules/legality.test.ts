import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Game, IllegalCommand } from '../../src/game/index.ts';
import { attack, battle, dummy, TWO } from '../support/battle.ts';
import { FIXED_SEED, randomRun } from '../support/random-play.ts';
import { seeds } from '../support/run.ts';

const bytesOf = (game) => Buffer.from(game.world.bytes).toString('base64');

test.each([
  [{ kind: 'play', cards: 0, action: 'attack' }, '1 to 5 cards'],
  [{ kind: 'play', cards: 0b111111, action: 'attack' }, '1 to 5 cards'],
  [{ kind: 'play', cards: 1 << 8, action: 'attack' }, 'not in the hand'],
  [{ kind: 'play', cards: 1, action: 'flee' }, 'no such action'],
  [{ kind: 'play', cards: 1, action: 'attack', target: 0 }, 'already dead'],
  [{ kind: 'play', cards: 1, action: 'attack', target: 2 }, 'no such enemy'],
  [{ kind: 'discard', cards: 0b111111 }, '1 to 5 cards'],
  [{ kind: 'potion', slot: 0 }, 'no such potion'],
  [{ kind: 'reward', potion: 'healing' }, 'no boss reward'],
  [{ kind: 'travel', lane: 0 }, 'map is not open'],
  [{ kind: 'take', offer: 0 }, 'not on offer'],
  [{ kind: 'leave' }, 'nothing to leave'],
  [{ kind: 'debug', edit: { kind: 'jump', level: 501 } }, '1 to 500'],
])('in a fight, %j is refused: %s', (command, reason) => {
  const { game } = battle({ enemies: [dummy(0, 1), dummy()] }, attack(TWO));
  const before = bytesOf(game);
  expect(() => game.submit(command)).toThrow(reason);
  expect([game.preview(command), bytesOf(game)]).toEqual([null, before]);
});

test('in any phase, a wild command is either refused and changes nothing, or leaves a game that can go on', async () => {
  const number = fc.oneof(
    fc.integer({ min: -1, max: 4 }),
    fc.constantFrom(0.5, 63, 256, 2 ** 32 + 1, Number.NaN, undefined),
  );
  const wild = fc.record({
    kind: fc.constantFrom('play', 'discard', 'potion', 'travel', 'take', 'reward'),
    action: fc.constantFrom('attack', 'defend', 'special', 'flee'),
    potion: fc.constantFrom('healing', 'damage', 'both'),
    ...{ cards: number, target: number, slot: number, lane: number, offer: number, card: number, replace: number },
  });
  const commands = await fc.sample(wild, { ...FIXED_SEED, numRuns: 997 });
  const [game, spare] = [new Game(), new Game()];
  let tried = 0;
  for (const seed of seeds(60)) {
    for (const next of randomRun(game, seed, 80)) {
      const command = commands[tried++ % commands.length];
      spare.copy(game);
      if (spare.whyIllegal(command) === null) {
        spare.submitQuietly(command);
        expect(spare.isOver || spare.legalCommands().length > 0).toBe(true);
      } else {
        expect(() => spare.submit(command)).toThrow(IllegalCommand);
        expect(spare.awaitsInput && bytesOf(spare) === bytesOf(game)).toBe(true);
      }
      game.submitQuietly(next);
    }
  }
});
