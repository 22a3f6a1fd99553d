import { expect, test } from 'vitest';
import { PACTS } from '../../src/content/deals.ts';
import { abandonRun, loadRun, newProfile, saveRun } from '../../src/game/index.ts';
import { MOST_GINTO } from '../../src/rules/run.ts';
import { attack, battle, defend, dummy, ofType, PAIR, scenario, TWO, times } from '../support/battle.ts';
import { enter, idsOf, leave, offerOf, seeds, winFight } from '../support/run.ts';

test('no shop stocks the same thing twice, before or after a reroll', () => {
  for (const seed of seeds(60)) {
    const { game } = scenario({ seed, level: 10, hero: { ginto: 500 } });
    winFight(game);
    game.submit({ kind: 'reward', potion: 'healing' });
    leave(game);
    for (let rerolls = 0; rerolls < 3; rerolls++) {
      const ids = idsOf(game.view().offers);
      expect(ids).toEqual([...new Set(ids)]);
      game.submit({ kind: 'reroll' });
    }
  }
});

test('a reroll keeps a deck change that is paid for and half used', () => {
  const game = enter('shop', { hero: { ginto: 500 } }, (found) => offerOf(found, 'resuit')?.uses > 1);
  const { index, id, uses } = offerOf(game, 'resuit');
  game.submit(game.legalCommands().find((command) => command.offer === index));
  game.submit({ kind: 'reroll' });
  expect(game.view().offers[index]).toMatchObject({ id, uses: uses - 1, price: 0 });
});

test('interest cannot overflow the purse, or the save', () => {
  const { hero, game } = battle(
    { hero: { ginto: MOST_GINTO, relics: times(12, 'alkansiya') }, enemies: [{ hp: 1 }] },
    attack(TWO),
  );
  expect(hero.ginto).toBe(MOST_GINTO);
  expect(loadRun(saveRun(game)).sight.ginto).toBe(MOST_GINTO);
});

test('damage to every enemy does not also spill from one to the next', () => {
  const enemies = [
    { id: 'voidling', hp: 1, damage: 0 },
    { id: 'voidling', hp: 1e6, damage: 0 },
  ];
  const { events } = battle({ level: 81, enemies }, ...times(3, defend(TWO)));
  const hits = ofType(events, 'damage').filter(
    ({ source, who }) => source === 'Falling Stars' && who.name === 'Voidling',
  );
  expect(hits.map(({ who }) => who.key)).toEqual(['enemy-1', 'enemy-2']);
});

test('thorns hurt the enemy that struck, wherever it stands', () => {
  const { enemies } = battle(
    { hero: { relics: ['rattan_thorns'] }, enemies: [{ id: 'voidling', hp: 100 }, dummy(5, 100)] },
    defend(PAIR),
  );
  expect(enemies.map(({ hp }) => hp < 100)).toEqual([false, true]);
});

test("copies of a relic show one counter, and it is the breakdown's", () => {
  const result = battle({ hero: { ginto: 100, relics: ['piloncitos', 'piloncitos'] } }, attack(PAIR));
  const { value } = ofType(result.events, 'hand')[0].ledger.find(({ label }) => label === 'Piloncitos');
  expect(result.game.view().hero.relics.map(({ counter }) => counter)).toEqual([
    `×${Number(value.toFixed(2))}`,
    undefined,
  ]);
});

test('a silenced card lends no enchantment, even one that works while it is held', () => {
  const deck = ['2 apoy', '3 apoy', { card: '4 apoy', enchantment: 'heirloom' }, ...times(12, '5 lupa')];
  const { events } = scenario({ level: 80, deck, commands: [attack(['2 apoy']), attack(['5 lupa'])] });
  const isCredited = ({ ledger: lines }) => lines.some(({ label }) => label.includes('Heirloom'));
  expect(ofType(events, 'hand').map(isCredited)).toEqual([true, false]);
});

test('a preview says when it runs on through a stunned turn', () => {
  const command = { kind: 'play', cards: 1, action: 'defend' };
  const { game } = scenario({ mode: 'story', enemies: [{ id: 'batibat', hp: 1e6 }] });
  const warnings = times(3, command).map(() => {
    const row = [game.view().fight.enemies[0].intent.name === 'Nightmare', game.preview(command).losesTurn];
    game.submit(command);
    return row;
  });
  expect(warnings).toEqual([
    [false, false],
    [false, false],
    [true, true],
  ]);
});

test('a run left while The Undying’s reward waits is still a win', () => {
  const { game } = scenario({ level: 100 });
  winFight(game);
  expect(abandonRun(newProfile(), { ...game.view(), edited: false }, '2031-05-17').history[0].outcome).toBe('victory');
});

test("a pact's price is the same at the boss as when it was agreed", () => {
  const units = PACTS.flatMap(({ price }) => price.rulebook.rules.map(({ effect }) => effect.unit));
  expect(new Set(units)).toEqual(new Set(['flat']));
});
