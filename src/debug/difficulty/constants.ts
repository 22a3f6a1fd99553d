import type { GUI } from 'lil-gui';
import { DIFFICULTY_RULES, type DifficultyRules, HIGHEST_PPS, TIER_IDS } from '../../rules/difficulty-rules.ts';
import { session } from '../../ui/navigation.ts';
import { addButton, addFolder, refreshFields } from '../dock/folders.ts';
import { watch } from '../dock/lifetime.ts';
import { attempt } from '../dock/status.ts';
import { applyEdit, liveView } from '../live-game.ts';

type Tree = Record<string, unknown>;

/** The constants with which the rules would stop making sense, if they could be anything. */
const RANGES: Record<string, [lowest: number, highest: number]> = {
  startingPps: [0, HIGHEST_PPS],
  highestPps: [0, HIGHEST_PPS],
  enemyHealth: [0.1, 5],
  enemyDamage: [0, 5],
  shopPrices: [0, 5],
  ginto: [0, 5],
  restBias: [0, 1],
};

function liveRules(): DifficultyRules {
  return session.peek()?.game.world.difficultyRules ?? DIFFICULTY_RULES;
}

/** In place, because the fields are bound to the objects of `into`. */
function copyTree(into: Tree, from: Tree): void {
  for (const [key, value] of Object.entries(from)) {
    if (typeof value === 'object') copyTree(into[key] as Tree, value as Tree);
    else into[key] = value;
  }
}

/** Follows the shape of the rules, so a new constant needs no code here. The one list in them is the tiers. */
function addFields(folder: GUI, tree: Tree): void {
  for (const [key, value] of Object.entries(tree)) {
    if (typeof value !== 'object') folder.add(tree, key, ...(RANGES[key] ?? []));
    else addFields(addFolder(folder, Array.isArray(tree) ? TIER_IDS[Number(key)] : key), value as Tree);
  }
}

export function addConstants(folder: GUI): void {
  const draft = structuredClone(DIFFICULTY_RULES);
  function showRules(): void {
    copyTree(draft, liveRules());
    refreshFields(folder);
  }

  addButton(folder, 'Reset every constant', () => applyEdit({ kind: 'setDifficultyRules', rules: DIFFICULTY_RULES }));
  addFields(folder, draft);
  folder.onFinishChange(({ value }) => {
    if (typeof value === 'function') return;
    attempt(() => applyEdit({ kind: 'setDifficultyRules', rules: structuredClone(draft) }));
    showRules();
  });

  let shown = DIFFICULTY_RULES;
  watch(
    () => liveView.value,
    () => {
      // Most steps leave the rules alone, and must not overwrite a number that is being typed.
      if (shown === liveRules()) return;
      shown = liveRules();
      showRules();
    },
  );
}
