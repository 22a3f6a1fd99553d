import { describe, expect, test } from 'vitest';
import { HERO } from '../../src/components/entities.ts';
import { Game, HERO_IDS, lowestBit, seedStreams } from '../../src/game/index.ts';
import { BOT_IDS, BOTS } from '../../src/lab/bots.ts';
import { hintFor } from '../../src/lab/hint.ts';
import { playRun } from '../../src/lab/play-run.ts';
import { regretOf } from '../../src/lab/review.ts';
import { battle, dummy, FLUSH, scenario } from '../support/battle.ts';
import { edit, newRun } from '../support/run.ts';

/** Changes all that a player cannot see: the dice, the order of the draw pile, and which cards lie face down. */
function changeSecrets({ world: { Random, Piles } }) {
  seedStreams(Random.streams, 'other dice');
  const pile = Piles.cards.subarray(0, Piles.drawCount[HERO]).reverse();
  for (let rest = Piles.faceDown[HERO], place = 0; rest !== 0 && place < pile.length; rest &= rest - 1, place++) {
    [Piles.hand[lowestBit(rest)], pile[place]] = [pile[place], Piles.hand[lowestBit(rest)]];
  }
}

/** Stops at each decision of a run in which cards keep coming face down. */
function* decisions(bot, most) {
  const game = newRun({ seed: 'secrets', mode: 'story' });
  edit(game, 'grantRelic', { id: 'black_rice' });
  for (let made = 0; made < most; made++) {
    yield game;
    game.submitQuietly(bot(game));
  }
}

test.each(HERO_IDS)('the random bot plays a whole run legally as the %s', (hero) => {
  const game = newRun({ hero });
  playRun(game, BOTS.random);
  expect(game.sight.phase).toBe('defeat');
});

describe.each(BOT_IDS)('%s', (id) => {
  const bot = BOTS[id];

  test('chooses the same whatever is hidden, and leaves the game as it was', () => {
    const twin = new Game();
    let blindDecisions = 0;
    for (const game of decisions(bot, 110)) {
      const before = game.world.bytes.slice();
      changeSecrets(twin.copy(game));
      expect(bot(twin)).toEqual(bot(game));
      expect(Buffer.compare(game.world.bytes, before)).toBe(0);
      if (game.sight.faceDown !== 0) blindDecisions++;
    }
    expect(blindDecisions).toBeGreaterThan(10);
  });
});

describe('hints', () => {
  test('are legal, give a reason, and do not depend on what is hidden', () => {
    const twin = new Game();
    for (const game of decisions(BOTS.casual, 50)) {
      const hint = hintFor(game);
      expect(hint === null).toBe(game.sight.phase !== 'fight');
      if (hint === null) continue;
      expect([game.whyIllegal(hint.command), hint.reason]).toEqual([null, expect.stringMatching(/\w\.$/)]);
      changeSecrets(twin.copy(game));
      expect(hintFor(twin)).toEqual(hint);
    }
  });

  test.each([10, 20, 30, 40, 50, 60, 70, 80, 90, 100])('are legal against the boss of level %i', (level) => {
    const { game } = scenario({ level, hero: { potions: ['minor_healing', 'minor_damage', 'tuba'] } });
    for (let turn = 0; turn < 3 && game.sight.phase === 'fight'; turn++) game.submit(hintFor(game).command);
  });

  test('take a win that is there', () => {
    const { game } = battle({ deck: [...FLUSH, '3 apoy'], enemies: [dummy(10, 61)] });
    expect(hintFor(game)).toMatchObject({ command: { cards: 0b1_1111 }, reason: expect.stringContaining('wins') });
  });
});

test('the review regrets a blunder, and not the best move', () => {
  const { game } = battle({ deck: [...FLUSH, '3 apoy'], enemies: [dummy(40, 61)] });
  const best = { kind: 'play', cards: 0b1_1111, action: 'attack' };
  expect(regretOf(game, best)).toBeNull();
  expect(regretOf(game, { ...best, cards: 1 })).toMatchObject({ better: best, hpSaved: expect.any(Number) });
});
