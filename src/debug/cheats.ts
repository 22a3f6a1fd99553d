import type { GUI } from 'lil-gui';
import { FLOORS } from '../content/floors.ts';
import { POTIONS } from '../content/potions.ts';
import { RELICS } from '../content/relics.ts';
import { DEEPEST_LEVEL, type Edit, LEVELS_PER_FLOOR } from '../game/index.ts';
import { addButton, byName } from './dock/folders.ts';
import { applyEdit, startPractice } from './live-game.ts';

const MOST_GINTO_AT_ONCE = 9999;

const BOSS_LEVELS = Object.fromEntries(
  FLOORS.map(({ boss }, index) => [`${index + 1}. ${boss.name}`, (index + 1) * LEVELS_PER_FLOOR]),
);

export function addCheats(folder: GUI): void {
  const chosen = { relic: RELICS.ids[0], potion: POTIONS.ids[0], ginto: 100, level: 1, boss: LEVELS_PER_FLOOR };
  const addEdit = (name: string, edit: () => Edit): unknown => addButton(folder, name, () => applyEdit(edit()));

  addEdit('Heal fully', () => ({ kind: 'heal' }));
  addEdit('Win the fight', () => ({ kind: 'winFight' }));
  folder.add(chosen, 'relic', byName(RELICS.all));
  addEdit('Grant the relic', () => ({ kind: 'grantRelic', id: chosen.relic }));
  folder.add(chosen, 'potion', byName(POTIONS.all));
  addEdit('Grant the potion', () => ({ kind: 'grantPotion', id: chosen.potion }));
  folder.add(chosen, 'ginto', 1, MOST_GINTO_AT_ONCE, 1);
  addEdit('Grant the Ginto', () => ({ kind: 'addGinto', amount: chosen.ginto }));
  folder.add(chosen, 'level', 1, DEEPEST_LEVEL, 1);
  addEdit('Jump to the level', () => ({ kind: 'jump', level: chosen.level }));
  folder.add(chosen, 'boss', BOSS_LEVELS);
  addEdit('Jump to the boss', () => ({ kind: 'jump', level: chosen.boss }));
  addButton(folder, 'Start a practice run', startPractice);
}
