import { expect, test } from 'vitest';
import { HERO } from '../../src/components/entities.ts';
import { Game, HERO_KEY } from '../../src/game/index.ts';
import { novice } from '../../src/lab/novice.ts';
import { playRun } from '../../src/lab/play-run.ts';
import { PHASE_IDS } from '../../src/rules/run.ts';
import { ofType, range } from '../support/battle.ts';
import { randomRun } from '../support/random-play.ts';
import { newRun, seeds } from '../support/run.ts';

/** What is impossible about a game that awaits input, if anything. */
function flawIn({ world, sight, awaitsInput }) {
  const { current, max, block } = world.Health;
  for (let fighter = HERO; fighter < current.length; fighter++) {
    const numbers = [current[fighter], block[fighter], max[fighter] - current[fighter]];
    if (!numbers.every((number) => Number.isInteger(number) && number >= 0)) return `fighter ${fighter}: ${numbers}`;
  }
  const { pps } = world.Difficulty;
  if (!(pps[HERO] >= 0 && pps[HERO] <= 5)) return `PPS ${pps[HERO]}`;
  if (sight.ginto < 0) return 'debt';
  if (sight.hp > 0 === (sight.phase === 'defeat')) return `${sight.hp} HP in phase ${sight.phase}`;
  if (world.Inventory.deckSize[HERO] < 20) return 'a deck below 20';
  return awaitsInput ? null : 'a command half done';
}

test('2,000 runs of random legal commands reach every phase and floor, with no crash, NaN or dead end', () => {
  const game = new Game();
  const [phases, floors, flaws] = [new Set(), new Set(), []];
  for (const seed of seeds(2000)) {
    for (const command of randomRun(game, seed, 100)) {
      game.submitQuietly(command);
      phases.add(game.sight.phase);
      floors.add(Math.ceil(game.sight.level / 10));
      const flaw = flawIn(game);
      if (flaw !== null) flaws.push(`${seed}: ${flaw}`);
    }
  }
  expect(flaws.slice(0, 5)).toEqual([]);
  expect(phases).toEqual(new Set(PHASE_IDS));
  expect(floors).toEqual(new Set(range(1, 50)));
});

test('no view or event holds a number or a word that went wrong', () => {
  const game = new Game();
  const spellOut = (key, value) =>
    typeof value === 'number' && !Number.isFinite(value) && key !== 'secondWinds' ? 'NaN' : value;
  for (const seed of seeds(30)) {
    for (const command of randomRun(game, seed, 50)) {
      const text = JSON.stringify([game.submit(command), game.view()], spellOut);
      expect(text.match(/(NaN|undefined|Infinity|∞|\[object).{0,80}/)?.[0], seed).toBeUndefined();
    }
  }
});

/** The last HP that the events give for a fighter. */
function healthAfter(events, key, before) {
  const last = events.findLast(({ type, who }) => who?.key === key && /damage|heal|death/.test(type));
  return last === undefined ? before : (last.hp ?? 0);
}

test('a preview equals the outcome, unless a hit is dodged or a card is played face down', () => {
  const game = new Game();
  let compared = 0;
  for (const seed of seeds(150)) {
    for (const command of randomRun(game, seed, 60)) {
      const isMove = game.sight.phase === 'fight' && (command.kind === 'play' || command.kind === 'potion');
      const preview = isMove ? game.preview(command) : null;
      const all = game.submit(command);
      if (preview === null || preview.isUnknown || ofType(all, 'dodge').length > 0) continue;
      const end = all.findIndex(({ type }) => type === 'outcome');
      const events = end < 0 ? all : all.slice(0, end);
      expect({ ...preview, enemies: preview.enemies.map(({ after }) => after) }, seed).toMatchObject({
        hand: ofType(events, 'hand')[0] ?? null,
        outcome: end < 0 ? 'open' : all[end].victory ? 'won' : 'lost',
        hero:
          end < 0
            ? { after: game.sight.hp, block: game.sight.block }
            : { after: healthAfter(events, HERO_KEY, preview.hero.before) },
        enemies: preview.enemies.map(({ key, before }) => healthAfter(events, key, before)),
      });
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(1000);
});

test.each(seeds(3))('the novice plays a Story run to level 100 on %s', (seed) => {
  const game = newRun({ seed, mode: 'story' });
  let commands = 0;
  playRun(game, () => {
    if (commands++ === 1e6) throw new Error(`Stuck on level ${game.sight.level}.`);
    return novice(game);
  });
  expect(game.view()).toMatchObject({ phase: 'victory', level: 100, edited: false, hero: { bossesDefeated: 10 } });
});
