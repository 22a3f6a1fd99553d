import { expect, test } from 'vitest';
import { Step } from '../../src/components/pending.ts';
import { saveRun } from '../../src/game/index.ts';
import { SCHEDULE } from '../../src/systems/schedule.ts';
import { blockingSystem, settle, tick } from '../../src/systems/tick.ts';
import { battle, dummy, ofType, playOne } from '../support/battle.ts';
import { leave, walkUntil, winFight } from '../support/run.ts';

const THE_FIVE = ['TurnStart', 'RelicTrigger', 'Damage', 'DDA', 'FloorTransition'];
const isOfTheFive = (name) => THE_FIVE.includes(name);
const systemNamed = (name) => SCHEDULE.find((system) => system.name === name);
const skirmish = (enemy = dummy(10, 99)) => battle({ hero: { relics: ['sigbin_heart'] }, enemies: [enemy] }).game;

function without(name, game = skirmish()) {
  game.world.disabledSteps = systemNamed(name).takes;
  return game;
}

test('each step has one system, and the steps are listed in the order of the schedule', () => {
  const stepsOf = ({ takes }) => Object.keys(Step).filter((step) => Step[step] & takes);
  expect(SCHEDULE.flatMap(stepsOf)).toEqual(Object.keys(Step));
});

test('the five systems keep their order, and a killing blow goes through them all', () => {
  expect(SCHEDULE.map(({ name }) => name).filter(isOfTheFive)).toEqual(THE_FIVE);
  const game = skirmish(dummy(0, 1));
  const ran = [];
  game.probe = ({ name }, run) => {
    ran.push(name);
    run();
  };
  playOne(game);
  expect([...new Set(ran.filter(isOfTheFive))]).toEqual(THE_FIVE);
  expect(ran.filter((name) => name === 'DDA')).toHaveLength(1);
});

test('stepping one tick at a time ends where submitting does, and takes no command meanwhile', () => {
  const [stepped, whole] = [skirmish(), skirmish()];
  stepped.isStepping = true;
  playOne(stepped);
  expect(() => playOne(stepped)).toThrow('has not finished');
  while (!stepped.awaitsInput) tick(stepped.world, null);
  playOne(whole);
  expect(saveRun(stepped)).toEqual(saveRun(whole));
});

test('without RelicTrigger, relics do nothing', () => {
  expect(ofType(playOne(without('RelicTrigger')), 'hand')).toMatchObject([{ total: 2 }]);
});

test('without EnemyIntent, enemies stand still', () => {
  const game = without('EnemyIntent');
  playOne(game);
  expect(game.view()).toMatchObject({ hero: { hp: 150 }, fight: { turn: 2 } });
});

test('without DDA, the run goes on and the score stays put', () => {
  const game = without('DDA');
  walkUntil(game, ({ level }) => level === 15);
  expect(game.view().difficulty.pps).toBe(2.5);
});

test.each(SCHEDULE.filter(({ neededTo }) => neededTo === null))(
  'without $name, a fight can still be won',
  ({ name }) => {
    const game = without(name, skirmish(dummy(10, 4)));
    for (let turn = 0; turn < 2 && game.sight.phase === 'fight'; turn++) playOne(game);
    expect([game.sight.phase, game.awaitsInput]).toEqual(['reward', true]);
  },
);

test.each([
  ['TurnStart', [playOne]],
  ['Damage', [playOne]],
  ['FloorTransition', [winFight]],
  ['Choices', [winFight, leave]],
])('without %s, the game pauses and says why, then resumes as if it never had', (name, steps) => {
  const [paused, whole] = [without(name), skirmish()];
  for (const step of steps) for (const game of [paused, whole]) step(game);
  expect(paused.awaitsInput).toBe(false);
  expect(blockingSystem(paused.world)).toMatchObject({ name, neededTo: expect.stringMatching(/\w/) });
  paused.world.disabledSteps = 0;
  settle(paused.world);
  expect(saveRun(paused)).toEqual(saveRun(whole));
});

test('an endless loop becomes an error that lists the chain', () => {
  const game = skirmish();
  game.probe = (_, run) => {
    run();
    game.world.pending.steps |= Step.relics | Step.commit;
  };
  expect(() => playOne(game)).toThrow(/never came to rest: .*RelicTrigger.* → Damage/);
});

test('with RelicTrigger off, the total on a button leaves the relics out, as the play does', () => {
  const totals = (game) => [
    game.appraiser.total(1, 'attack'),
    game.preview({ kind: 'play', cards: 1, action: 'attack' }).hand.total,
  ];
  const [withRelics] = totals(skirmish());
  expect(totals(without('RelicTrigger'))).toEqual([withRelics - 3, withRelics - 3]);
});
