import type { JSX } from 'preact';
import { HIGHEST_PPS, TIER_IDS } from '../../../game/index.ts';
import { type Estimate, ratio, totalOf } from '../../../lab/sim/estimates.ts';
import type { Findings } from '../../../lab/sim/results.ts';
import { tierShares } from '../../../lab/sim/summary.ts';
import { type Counts, THOUSANDTHS } from '../../../lab/sim/tally.ts';
import * as words from '../wording.ts';
import { barsByFloor, type Interval, intervals, linesByLevel, rankedBars, sharesByLevel } from './charts.ts';
import { type Contender, seriesOf } from './contenders.ts';
import { colour, TIER_COLOURS } from './palette.ts';
import { Cards, Chart, Section, Table, Unmeasured } from './parts.tsx';

interface Props {
  findings: Findings;
  contenders: readonly Contender[];
}

const MOST_RANKED = 10;
const TIER_KEYS = TIER_IDS.map((name, tier) => ({ name, colour: TIER_COLOURS[tier] }));

const FIGHT_CHARTS = [
  ['bossHands', 'Hands per boss', 'Median Attacks and Specials in a won boss fight.', [5, 8]],
  ['bossHits', 'Boss hits to kill', "The hero's max HP over the boss's average hit.", [8, 12]],
  ['fightTurnsByFloor', 'Turns in a common fight', 'The median, won or lost.', [3, 6]],
] as const;

function Ranking({ title, of, counts }: { title: string; of: Contender; counts: Counts }): JSX.Element | null {
  const entries = Object.entries(counts);
  if (entries.length === 0) return null;
  const cut = entries.length > MOST_RANKED ? ` The commonest ${MOST_RANKED} of ${entries.length}.` : '';
  const svg = rankedBars(Object.fromEntries(entries.slice(0, MOST_RANKED)), of.colour);
  return <Chart title={title} note={`${of.name}: ${totalOf(counts)} in all.${cut}`} svg={svg} />;
}

export function Outcomes({ findings, contenders }: Props): JSX.Element {
  const survival = seriesOf(contenders, ({ tally }) => tally.levels.map(({ arrivals }) => ratio(arrivals, tally.runs)));
  const deaths = seriesOf(contenders, ({ summary: { deathsByFloor, runs, wins } }) =>
    deathsByFloor.map((lost) => ratio(lost, runs - wins)),
  );
  const winRates = contenders.map((contender) => ({ ...contender, estimate: contender.summary.winRate }));
  return (
    <Section title="Outcomes">
      <Cards>
        <Chart
          title="Survival by level"
          note="The share of runs that reach each level."
          svg={linesByLevel(survival, words.percent, 1)}
          keys={contenders}
        />
        <Chart
          title="Deaths by floor"
          note="Each floor's share of the lost runs."
          svg={barsByFloor(deaths, words.percent)}
          keys={contenders}
        />
        <Chart
          title="Win rate"
          note="With its 95% confidence interval."
          svg={intervals(winRates, words.percent, { min: 0, max: 1, interval: 0.25 })}
        />
      </Cards>
      {findings.variants.length > 0 && (
        <Table title={`Against ${contenders[0].name}`} rows={words.changeTable('Change', findings.variants)} />
      )}
      {contenders.map((each) => (
        <Cards key={each.name}>
          <Ranking title="Causes of death" of={each} counts={each.summary.causesOfDeath} />
          <Ranking title="Winning builds" of={each} counts={each.summary.winningBuilds} />
        </Cards>
      ))}
    </Section>
  );
}

export function Fights({ contenders }: Props): JSX.Element {
  return (
    <Section title="Fights">
      <Cards>
        {FIGHT_CHARTS.map(([measure, title, note, target]) => (
          <Chart
            key={measure}
            title={title}
            note={`${note} The band is the target, ${target.join(' to ')}.`}
            svg={barsByFloor(
              seriesOf(contenders, ({ summary }) => summary[measure]),
              words.decimal,
              target,
            )}
            keys={contenders}
          />
        ))}
      </Cards>
      {contenders.map(({ name, summary }) => (
        <Table key={name} title={`Floor by floor: ${name}`} rows={words.floorTable(summary)} />
      ))}
    </Section>
  );
}

function Tiers({ name, tally, summary }: Contender): JSX.Element {
  const shares = tally.levels.map(({ tiers }) => tierShares(tiers));
  const layers = TIER_KEYS.map((key) => ({ ...key, values: shares.map((share) => share[key.name]) }));
  const keys = TIER_KEYS.map((key) => ({ ...key, name: `${key.name} ${words.percent(summary.tierShare[key.name])}` }));
  const note = `${name}: the runs on each level. The key gives each tier's share of all fights.`;
  return <Chart title="Tier over time" note={note} svg={sharesByLevel(layers)} keys={keys} />;
}

export function Difficulty({ contenders }: Props): JSX.Element {
  const pps = seriesOf(contenders, ({ tally }) =>
    tally.levels.map((level) => ratio(level.pps, level.arrivals * THOUSANDTHS)),
  );
  const { adaptive } = contenders[0].setup;
  return (
    <Section title="Difficulty adjustment">
      <Cards>
        <Chart
          title="PPS over time"
          note="The mean on arriving at each level. It starts afresh in each chapter, and stands still with adjustment off."
          svg={linesByLevel(pps, words.decimal, HIGHEST_PPS)}
          keys={contenders}
        />
        {contenders.map((contender) => (
          <Tiers key={contender.name} {...contender} />
        ))}
      </Cards>
      {contenders.every(({ setup }) => setup.adaptive === adaptive) && (
        <Unmeasured what="adjustment on against off" option={`--vs dda=${adaptive ? 'off' : 'on'}`} />
      )}
    </Section>
  );
}

/** Only an interval that leaves out zero earns a colour. */
function verdictColour(estimate: Estimate | null): string {
  if (estimate !== null && estimate.low > 0) return colour('good');
  return colour(estimate !== null && estimate.high < 0 ? 'bad' : 'muted');
}

export function Relics({ findings }: Props): JSX.Element {
  if (findings.relics.length === 0)
    return (
      <Section title="Relics">
        <Unmeasured what="each relic's effect" option="--relics all" />
      </Section>
    );
  const relics = words.rankRelics(findings).map((row) => ({ ...row, name: words.relicName(row.relic) }));
  const rowsOf = (measure: 'winRateChange' | 'levelChange'): Interval[] =>
    relics.map((row) => ({ name: row.name, estimate: row[measure], colour: verdictColour(row[measure]) }));
  const rows = relics.map((row) => ({ ...row, name: `${row.name}, level ${row.level}` }));
  return (
    <Section title="Relics">
      <Cards>
        <Chart
          title="Effect on the win rate"
          note="In points: each seed is played with and without the relic as a gift. Colour marks a clear effect."
          svg={intervals(rowsOf('winRateChange'), words.points)}
        />
        <Chart
          title="Effect on the level reached"
          note="In levels, over the same pairs. A pair counts only if its run got as far as the gift."
          svg={intervals(rowsOf('levelChange'), words.signed)}
        />
      </Cards>
      <Table title="Each relic granted" rows={words.changeTable('Relic', rows)} />
    </Section>
  );
}
