import type { Creature, Rank } from '../../content/creatures/creature.ts';
import { CREATURES, FLOORS } from '../../content/floors.ts';
import { RELICS } from '../../content/relics.ts';
import { describeEffects } from '../../rules/effect-phrases.ts';
import { LEVELS_PER_FLOOR } from '../../rules/levels.ts';
import { usualStats } from '../../systems/shared/spawning.ts';
import { Game } from '../game.ts';
import { creatureLines, measureUnmet } from '../view/fighters.ts';
import type { ItemView } from '../view/items.ts';
import { relicView } from '../view/items.ts';
import type { Profile } from './profile.ts';

export interface RelicPage extends ItemView {
  act: number;
  isMet: boolean;
}

export interface CreaturePage {
  /** Also the name of its puppet. */
  id: string;
  name: string;
  rank: Rank;
  floor: number;
  element: number;
  lore: string;
  lines: string[];
  moves: { name: string; text: string; phase: 1 | 2 }[];
  isMet: boolean;
}

/** Every entry, met or not. Relics show their values on floor 1, and creatures theirs at the end of their own floor. */
export interface Codex {
  relics: RelicPage[];
  monsters: CreaturePage[];
  bosses: CreaturePage[];
}

function creaturePage(creature: Creature, { creaturesMet }: Profile): CreaturePage {
  const { id, name, rank, element, lore, moves, patterns } = creature;
  const floor =
    1 +
    FLOORS.findIndex(({ boss, family, minion }) => [boss, minion, family.elite, ...family.monsters].includes(creature));
  const measure = measureUnmet(usualStats(floor * LEVELS_PER_FLOOR, creature));
  return {
    id,
    name,
    rank,
    floor,
    element,
    lore,
    lines: creatureLines(creature, floor, measure),
    moves: moves.map(({ name, effects, windsUp }, index) => ({
      name,
      text: [
        ...(effects.length > 0 ? [describeEffects(effects, measure, 'enemy')] : []),
        ...(windsUp ? ['Winds up.'] : []),
      ].join(' '),
      phase: (patterns[0] & (1 << index)) === 0 ? 2 : 1,
    })),
    isMet: creaturesMet.includes(id),
  };
}

export function codexOf(profile: Profile): Codex {
  const game = new Game();
  game.startQuietly({ seed: 'codex' });
  const pages = CREATURES.all.filter(({ rank }) => rank !== 'dummy').map((creature) => creaturePage(creature, profile));
  return {
    relics: RELICS.all.map(({ id, act }, kind) => ({
      ...relicView(game.world, kind),
      act,
      isMet: profile.relicsMet.includes(id),
    })),
    monsters: pages.filter(({ rank }) => rank !== 'boss'),
    bosses: pages.filter(({ rank }) => rank === 'boss'),
  };
}
