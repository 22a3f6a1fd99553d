import { expect, test } from 'vitest';
import { RELICS } from '../../src/content/relics.ts';
import { FACE_IDS, Game } from '../../src/game/index.ts';
import { formOf } from '../../src/lab/building/sparring.ts';
import { formGain } from '../../src/lab/building/worth.ts';
import { scenario } from '../support/battle.ts';
import { edit } from '../support/run.ts';

const LEVEL = 35;
const HANDS_PLAYED = 20;
const BOUTS = 4;
const SMALLEST_HELP = 0.01;

const BUILDS = [
  { hero: { ginto: 90, potions: ['tuba'] } },
  { hero: { relics: ['amomongo_claw', 'dalit_vial', 'idjang_stone'] } },
  { deck: FACE_IDS.slice(0, 28).map((card) => ({ card, enchantment: 'keen' })) },
  { hero: { mastery: { pair: 20 } } },
  { hero: { mastery: { straight: 300 } } },
].map((setting) => {
  const { game } = scenario({ level: LEVEL, ...setting });
  game.world.Mastery.played.fill(HANDS_PLAYED);
  return { game, form: formOf(game, LEVEL, BOUTS) };
});

const spare = new Game();

function helps(id, { game, form }) {
  edit(spare.copy(game), 'grantRelic', { id });
  return formGain(form, formOf(spare, LEVEL, BOUTS), LEVEL) >= SMALLEST_HELP;
}

test('in practice fights, each relic helps some build', () => {
  const useless = RELICS.ids.filter((id) => !BUILDS.some((build) => helps(id, build)));
  expect(useless).toEqual([]);
});
