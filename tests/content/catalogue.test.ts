import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { AURAS } from '../../src/content/auras.ts';
import { ENCHANTMENTS } from '../../src/content/enchantments.ts';
import { EVENTS } from '../../src/content/events.ts';
import { CREATURES } from '../../src/content/floors.ts';
import { GOODS } from '../../src/content/goods.ts';
import { HEROES_INFO } from '../../src/content/heroes-info.ts';
import { MARKS } from '../../src/content/marks.ts';
import { POTIONS } from '../../src/content/potions.ts';
import { RELICS } from '../../src/content/relics.ts';
import { ACHIEVEMENTS, HERO_IDS, STATUSES } from '../../src/game/index.ts';
import { effectsPhrase } from '../../src/rules/effect-phrases.ts';
import { block, gain, heal, Role } from '../../src/rules/effects.ts';
import { contentTables } from '../../tools/content-tables.ts';
import { iconPath } from '../../tools/game-icons.ts';

test('the acts hold 20, 30 and 30 relics', () => {
  expect([1, 2, 3].map((act) => RELICS.all.filter((relic) => relic.act === act).length)).toEqual([20, 30, 30]);
});

test('every icon exists, and no two things that the hero holds or earns share one', () => {
  const icons = [...RELICS.all, ...POTIONS.all, ...STATUSES, ...ENCHANTMENTS.all, ...ACHIEVEMENTS].map(
    ({ icon }) => icon,
  );
  expect(icons.filter((icon, index) => icons.indexOf(icon) !== index)).toEqual([]);
  for (const icon of [...icons, ...[...GOODS.all, ...AURAS.all, ...MARKS].map((each) => each.icon)])
    iconPath(icon.slice(3));
});

test('every hero and event has a puppet, and every unlock an achievement', () => {
  const puppets = [...HERO_IDS, ...EVENTS.all.map(({ puppet }) => puppet)];
  expect(puppets.filter((id) => !existsSync(`assets/puppets/${id}.svg`))).toEqual([]);
  expect(HEROES_INFO.map(({ id }) => id)).toEqual(HERO_IDS);
  for (const { unlock } of HEROES_INFO.slice(1)) expect(ACHIEVEMENTS.map(({ id }) => id)).toContain(unlock.achievement);
});

test('rules that run while a hand is scored only modify it, so appraising changes nothing', () => {
  const rules = [...RELICS.all, ...ENCHANTMENTS.all, ...AURAS.all].flatMap(({ rulebook }) => rulebook.rules);
  const scoring = rules.filter(({ on }) => /^(readHand|attack|defend|special|damageHand)$/.test(on));
  expect(scoring.filter(({ effect }) => effect.role === Role.change)).toEqual([]);
});

test('every multiplier is worded with its exact value, however small', () => {
  const books = [...RELICS.all, ...ENCHANTMENTS.all, ...AURAS.all].map(({ rulebook }) => rulebook);
  const factors = books
    .flatMap(({ rules }) => rules.map(({ effect }) => effect))
    .filter(({ role }) => role === Role.factor);
  expect(factors.length).toBeGreaterThan(40);
  for (const effect of factors) {
    const [, factor, percent] = /×([\d.]+)|\+([\d.]+)%/.exec(effectsPhrase([effect], ({ amount }) => amount, 'hero'));
    expect(Number(factor ?? 1 + percent / 100)).toBeCloseTo(effect.amount, 9);
  }
});

test('gains in a row share one verb', () => {
  const effects = [gain('undying', 1), gain('steadfast', 1), block(9), heal(2)];
  expect(effectsPhrase(effects, ({ amount }) => amount, 'enemy')).toBe(
    'gains 1 Undying, 1 Steadfast and 9 Block, and heals 2 HP',
  );
});

test("creatures' traits can be worded before they are met", () => {
  const units = CREATURES.all.flatMap(({ traits }) => traits.rules.map(({ effect }) => effect.unit));
  expect(new Set(units)).toEqual(new Set(['flat', 'power']));
});

test.each(Object.entries(contentTables()))('%s is current (npm run tables)', (path, text) => {
  expect(readFileSync(path, 'utf8')).toBe(text);
});
