import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { HEROES_INFO } from '../../content/heroes-info.ts';
import { MODES_INFO } from '../../content/modes-info.ts';
import { ACHIEVEMENTS, formatNumber, formatPercent, MODE_IDS, type RunRecord, statisticsOf } from '../../game/index.ts';
import { profile } from '../../storage/profile.ts';
import { Button } from '../parts/button.tsx';
import { classes } from '../parts/classes.ts';
import { Icon } from '../parts/icon.tsx';
import { Options } from '../parts/options.tsx';
import { Summary } from '../parts/summary.tsx';

const RUNS_PER_PAGE = 50;

function Achievements(): JSX.Element {
  const earned = profile.value.achievements;
  return (
    <ul class="entries">
      {ACHIEVEMENTS.map(({ id, name, icon, text }) => (
        <li key={id} class={classes('entry', !earned[id] && 'unearned')}>
          <span class="medal">
            <Icon name={icon} />
          </span>
          <div>
            <h3>{name}</h3>
            <small>{earned[id] ? `Earned ${earned[id].slice(0, 10)}` : 'Not yet'}</small>
            <span class="line">{text}</span>
          </div>
        </li>
      ))}
    </ul>
  );
}

function endingOf({ outcome, level, slainBy }: RunRecord): string {
  if (outcome === 'defeat') return `Fell on level ${level}${slainBy ? ` to ${slainBy}` : ''}`;
  return outcome === 'victory' ? `Won, and reached level ${level}` : `Abandoned on level ${level}`;
}

function RunList({ runs }: { runs: readonly RunRecord[] }): JSX.Element {
  const shown = useSignal(RUNS_PER_PAGE);
  if (runs.length === 0) return <p class="muted">No run has ended yet.</p>;
  return (
    <>
      <ol class="runs">
        {runs.slice(0, shown.value).map((run, index) => (
          <li key={index}>
            <span class={classes(run.outcome === 'victory' && 'good')}>{endingOf(run)}</span>
            <b>{formatNumber(run.score)} points</b>
            <span class="muted seed">
              {run.date.slice(0, 10)} · {HEROES_INFO.find(({ id }) => id === run.hero)?.name} ·{' '}
              {run.trial > 0 ? `Trial ${run.trial}` : MODES_INFO[run.mode].name} · {run.seed}
            </span>
          </li>
        ))}
      </ol>
      {runs.length > shown.value && (
        <Button
          onPress={() => {
            shown.value += RUNS_PER_PAGE;
          }}
        >
          Show more
        </Button>
      )}
    </>
  );
}

function Statistics(): JSX.Element {
  const { runs, wins, winRate, deepestLevel, bestHit, bestScores, heroes, bestRuns, nemesis, favouriteRelic } =
    statisticsOf(profile.value);
  return (
    <>
      <Summary
        facts={[
          ['Runs', formatNumber(runs)],
          ['Wins', `${formatNumber(wins)} (${formatPercent(winRate)})`],
          ['Deepest level', `${deepestLevel}`],
          ['Best hit', formatNumber(bestHit)],
          ...MODE_IDS.map((mode): [string, string] => [
            `Best ${MODES_INFO[mode].name} score`,
            formatNumber(bestScores[mode] ?? 0),
          ]),
          ...heroes.map((hero): [string, string] => [
            hero.name,
            `${hero.wins} of ${hero.runs} won, best ${formatNumber(hero.bestScore)}`,
          ]),
          ['Nemesis', nemesis ?? 'None'],
          ['Favourite relic', favouriteRelic ?? 'None'],
        ]}
      />
      <h3>Best runs</h3>
      <RunList runs={bestRuns} />
    </>
  );
}

const SECTIONS = {
  achievements: Achievements,
  statistics: Statistics,
  history: (): JSX.Element => <RunList runs={profile.value.history} />,
};
type Section = keyof typeof SECTIONS;

export function Records(): JSX.Element {
  const section = useSignal<Section>('achievements');
  const Body = SECTIONS[section.value];
  return (
    <>
      <Options
        label="Show"
        value={section.value}
        options={(Object.keys(SECTIONS) as Section[]).map((name) => [name, name])}
        onChange={(name) => {
          section.value = name;
        }}
      />
      <Body />
    </>
  );
}
