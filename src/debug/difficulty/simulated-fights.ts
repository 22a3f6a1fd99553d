import type { GUI } from 'lil-gui';
import { FIGHT_METRICS } from '../../game/files/fight-log.ts';
import { fields, readAs } from '../../game/files/reading.ts';
import type { FightMetrics } from '../../rules/difficulty.ts';
import { ENCOUNTER_IDS } from '../../rules/difficulty-rules.ts';
import { HAND_IDS } from '../../rules/poker.ts';
import { addButton, addFolder, refreshFields } from '../dock/folders.ts';
import { applyEdit } from '../live-game.ts';

const AVERAGE: FightMetrics = {
  encounter: 'common',
  victory: true,
  maxHealth: 100,
  startHealth: 100,
  endHealth: 65,
  damageReceived: 35,
  enemyHealth: 100,
  damageDealt: 100,
  turns: 5,
  bestHand: 'two_pair',
  discardsUsed: 2,
  discardsAvailable: 3,
};

const PRESETS: Record<string, Partial<FightMetrics>> = {
  'A flawless win': { endHealth: 100, damageReceived: 0, turns: 2, bestHand: 'four_of_a_kind', discardsUsed: 0 },
  'An average win': {},
  'A clutch win': { startHealth: 20, endHealth: 20, damageReceived: 0, turns: 4, bestHand: 'flush' },
  'A narrow win': { endHealth: 10, damageReceived: 90, turns: 10, bestHand: 'pair', discardsUsed: 3 },
  'A loss': { victory: false, endHealth: 0, damageReceived: 100, damageDealt: 40, turns: 12, bestHand: 'high_card' },
};

const CHOICES: Partial<Record<keyof FightMetrics, readonly string[]>> = {
  encounter: ENCOUNTER_IDS,
  bestHand: HAND_IDS,
};

function simulate(metrics: FightMetrics): void {
  applyEdit({ kind: 'simulateFight', metrics: readAs(fields(FIGHT_METRICS), metrics) });
}

/** The real DDA system scores these. A preset also fills in the custom fight, to show what it was. */
export function addSimulatedFights(folder: GUI): void {
  const custom = { ...AVERAGE };
  for (const [name, differences] of Object.entries(PRESETS)) {
    addButton(folder, name, () => {
      Object.assign(custom, AVERAGE, differences);
      refreshFields(folder);
      simulate(custom);
    });
  }
  const customFolder = addFolder(folder, 'Custom metrics');
  for (const key of Object.keys(custom) as (keyof FightMetrics)[]) customFolder.add(custom, key, CHOICES[key]);
  addButton(customFolder, 'Simulate this fight', () => simulate(custom));
}
