import { HERO } from '../components/entities.ts';
import type { World } from '../components/world.ts';
import { POTION_KINDS, POTIONS } from '../content/potions.ts';
import type { Command } from '../rules/commands.ts';
import { SELECTIONS } from '../rules/poker.ts';
import { MAP_LANES, Phase } from '../rules/run.ts';
import { goodAt } from '../systems/shared/offers.ts';
import { whyIllegal } from './legality.ts';

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

function fightCandidates(world: World): Command[] {
  const commands: Command[] = [];
  for (const cards of SELECTIONS[world.Piles.handCount[HERO]]) {
    for (let target = 0; target < world.Line.length[HERO]; target++) {
      commands.push({ kind: 'play', cards, action: 'attack', target });
    }
    commands.push(
      { kind: 'play', cards, action: 'defend' },
      { kind: 'play', cards, action: 'special' },
      { kind: 'discard', cards },
    );
  }
  return commands;
}

/** Every way there might be to take an offer. */
export function waysToTake(world: World, offer: number): Command[] {
  const { Inventory } = world;
  const good = goodAt(world, offer);
  if (good.cards > 0) return upTo(Inventory.deckSize[HERO]).map((card) => ({ kind: 'take', offer, card }));
  const held = { relic: Inventory.relicCount[HERO], potion: Inventory.potionCount[HERO] }[good.kind as string] ?? 0;
  return [{ kind: 'take', offer }, ...upTo(held).map((replace): Command => ({ kind: 'take', offer, replace }))];
}

function roomCandidates(world: World): Command[] {
  return [
    ...upTo(MAP_LANES).map((lane): Command => ({ kind: 'travel', lane })),
    ...POTION_KINDS.map((potion): Command => ({ kind: 'reward', potion })),
    ...upTo(world.Inventory.relicCount[HERO]).map((slot): Command => ({ kind: 'sell', item: 'relic', slot })),
    ...upTo(world.Inventory.potionCount[HERO]).map((slot): Command => ({ kind: 'sell', item: 'potion', slot })),
    { kind: 'reroll' },
    { kind: 'leave' },
  ];
}

function potionCandidates({ Inventory, Line }: World): Command[] {
  return upTo(Inventory.potionCount[HERO]).flatMap((slot): Command[] =>
    POTIONS.all[Inventory.potions[slot]].kind === 'damage'
      ? upTo(Line.length[HERO]).map((target) => ({ kind: 'potion', slot, target }))
      : [{ kind: 'potion', slot }],
  );
}

/** Everything that a player could do now. Debug edits are not listed. */
export function legalCommands(world: World): Command[] {
  const candidates = world.Progress.phase[HERO] === Phase.fight ? fightCandidates(world) : roomCandidates(world);
  const takes = upTo(world.Offers.count[HERO]).flatMap((offer) => waysToTake(world, offer));
  return [...takes, ...candidates, ...potionCandidates(world)].filter((command) => whyIllegal(world, command) === null);
}
