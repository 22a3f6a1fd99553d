import type { Music, SoundEffect } from '../../audio/contract.ts';
import { ARRANGEMENTS } from '../../audio/moods.ts';
import type { Cue, CueElement, Scene } from '../../render/contract.ts';
import { puppetNames } from '../../render/puppets/files.ts';
import { loadArtwork } from '../../render/puppets/read-svg.ts';
import { PUPPET_SIZES, type PuppetSize } from '../../ui/parts/arena.tsx';

/** The names in a union type. The compiler objects if one is missing, so the gallery cannot fall behind. */
function every<Name extends string>(names: Record<Name, true>): Name[] {
  return Object.keys(names) as Name[];
}

export const MOODS = every<Scene['mood']>({ calm: true, fight: true, boss: true });
export const TUNES = ['silence', ...Object.keys(ARRANGEMENTS)] as Music['mood'][];
export const ELEMENTS = every<CueElement | 'plain'>({ plain: true, apoy: true, tubig: true, lupa: true, hangin: true });

// biome-ignore format: a list
export const CUES = every<Cue['kind']>({
  strike: true, cast: true, windUp: true, guard: true, heal: true, dodge: true, hit: true, die: true,
});

// biome-ignore format: a list
export const SOUNDS = every<SoundEffect>({
  select: true, deselect: true, deal: true, discard: true, press: true, refuse: true, count: true, relic: true,
  hit: true, hurt: true, block: true, blocked: true, dodge: true, heal: true, status: true, coin: true, potion: true,
  gain: true, windUp: true, death: true, step: true, descend: true, bossEntrance: true, transform: true,
  secondWind: true, fightWon: true, victory: true, defeat: true, achievement: true,
});

/** Every file, whether or not the game uses it yet. */
export const PUPPETS = puppetNames();

export interface Exhibit {
  puppet: string;
  size: PuppetSize;
  hasSecondPhase: boolean;
}

export async function loadExhibit(puppet: string): Promise<Exhibit> {
  const { width, height, parts } = await loadArtwork(puppet);
  const sizes = Object.keys(PUPPET_SIZES) as PuppetSize[];
  const size = sizes.find((each) => PUPPET_SIZES[each][0] === width && PUPPET_SIZES[each][1] === height) ?? 'monster';
  return { puppet, size, hasSecondPhase: parts.some((part) => part.phase === 2) };
}
