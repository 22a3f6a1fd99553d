import { describe, expect, test } from 'vitest';
import { Game, playScenario, scenarioResult, scoreFightLog } from '../src/game/index.ts';
import ddaExpected from './cases/dda.expected.json';
import dda from './cases/dda.json';
import fightsExpected from './cases/fights.expected.json';
import fights from './cases/fights.json';

describe('cases with independently computed answers', () => {
  test.each(fights.map((fight, index) => [index, fight.hero.relics.join(', '), fight]))(
    'fight %i: %s',
    (index, _, fight) => {
      const game = new Game();
      expect(scenarioResult(game, playScenario(game, fight))).toMatchObject(fightsExpected[index]);
    },
  );

  test('80 fights of difficulty adjustment', () => {
    expect(scoreFightLog(dda)).toMatchObject(ddaExpected);
  });
});
