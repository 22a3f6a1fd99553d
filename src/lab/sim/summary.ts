import { floorOf, TIER_IDS, type TierId } from '../../game/index.ts';
import { type Estimate, levelChange, quantile, rate, ratio, totalOf, winRateChange } from './estimates.ts';
import { type Counts, sumOf, type Tally, THOUSANDTHS } from './tally.ts';
import type { Pairs } from './totals.ts';

/** One figure for each floor: null where there is nothing to measure. */
type ByFloor = (number | null)[];

/** The figures of one setup. docs/simulation.md defines each. */
export interface Summary {
  runs: number;
  wins: number;
  winRate: Estimate | null;
  meanLevel: number | null;
  commands: number;
  stalled: number;
  beatFloor: ByFloor;
  deathsByFloor: number[];
  bossHands: ByFloor;
  bossHits: ByFloor;
  bossTurnsToKill: ByFloor;
  fightTurns: number | null;
  fightTurnsByFloor: ByFloor;
  tierShare: Record<TierId, number>;
  causesOfDeath: Counts;
  winningBuilds: Counts;
  winningRelics: Counts;
}

/** What a change did, on the same seeds. */
export interface Change {
  pairs: number;
  winRateChange: Estimate | null;
  levelChange: Estimate | null;
}

function commonestFirst(counts: Counts): Counts {
  return Object.fromEntries(Object.entries(counts).sort(([, one], [, other]) => other - one));
}

export function tierShares(counts: Counts): Record<TierId, number> {
  const shares = TIER_IDS.map((tier) => [tier, ratio(counts[tier] ?? 0, totalOf(counts)) ?? 0]);
  return Object.fromEntries(shares);
}

export function summarize(tally: Tally): Summary {
  const { runs, wins, commands, stalled, floors } = tally;
  const losses = Object.entries(tally.lossesByLevel);
  const levelsReached = tally.levels.reduce((total, { arrivals }) => total + arrivals, 0);
  const allFightTurns = floors.map(({ fightTurns }) => fightTurns).reduce((one, other) => sumOf(one, other));
  return {
    runs,
    wins,
    winRate: rate(wins, runs),
    meanLevel: ratio(levelsReached, runs),
    commands,
    stalled,
    beatFloor: floors.map(({ bossHands }) => ratio(totalOf(bossHands), runs)),
    deathsByFloor: floors.map((_, index) =>
      totalOf(Object.fromEntries(losses.filter(([level]) => floorOf(Number(level)) === index + 1))),
    ),
    bossHands: floors.map(({ bossHands }) => quantile(bossHands, 0.5)),
    bossHits: floors.map(({ bossHits, bossFights }) => ratio(bossHits, bossFights * THOUSANDTHS)),
    bossTurnsToKill: floors.map(({ bossTurns, bossThreat }) => ratio(bossTurns * THOUSANDTHS, bossThreat)),
    fightTurns: quantile(allFightTurns, 0.5),
    fightTurnsByFloor: floors.map(({ fightTurns }) => quantile(fightTurns, 0.5)),
    tierShare: tierShares(tally.fightsByTier),
    causesOfDeath: commonestFirst(tally.causesOfDeath),
    winningBuilds: commonestFirst(tally.winningBuilds),
    winningRelics: commonestFirst(tally.winningRelics),
  };
}

export function changeOf(pairs: Pairs): Change {
  return { pairs: pairs.runs, winRateChange: winRateChange(pairs), levelChange: levelChange(pairs) };
}
