import { HEROES_INFO } from '../../content/heroes-info.ts';
import { RELICS } from '../../content/relics.ts';
import type { HeroId } from '../../rules/run.ts';
import type { Profile, RunRecord } from './profile.ts';

const BEST_RUNS_SHOWN = 10;

export interface Statistics {
  runs: number;
  wins: number;
  winRate: number;
  deepestLevel: number;
  bestHit: number;
  bestScores: Profile['bestScores'];
  // The rest is drawn from the runs still in the history.
  heroes: { id: HeroId; name: string; runs: number; wins: number; bestScore: number }[];
  bestRuns: RunRecord[];
  /** The name of the creature that has ended the most runs. */
  nemesis: string | null;
  favouriteRelic: string | null;
}

function commonest(items: readonly string[]): string | null {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0] ?? null;
}

export function statisticsOf({ totals, bestScores, history }: Profile): Statistics {
  const favourite = commonest(history.flatMap(({ relics }) => relics));
  return {
    ...totals,
    winRate: totals.runs === 0 ? 0 : totals.wins / totals.runs,
    bestScores,
    heroes: HEROES_INFO.map(({ id, name }) => {
      const runs = history.filter(({ hero }) => hero === id);
      const wins = runs.filter(({ outcome }) => outcome === 'victory').length;
      return { id, name, runs: runs.length, wins, bestScore: Math.max(0, ...runs.map(({ score }) => score)) };
    }),
    bestRuns: history.toSorted((one, other) => other.score - one.score).slice(0, BEST_RUNS_SHOWN),
    nemesis: commonest(history.flatMap(({ slainBy }) => slainBy ?? [])),
    favouriteRelic: RELICS.all.find(({ id }) => id === favourite)?.name ?? null,
  };
}
