import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { formatNumber, formatPercent, gameBefore, plural, type Recording } from '../../game/index.ts';
import { advisor, useAnswer } from '../advisor/advisor.ts';
import { planOf } from '../fight/plan.ts';
import { show } from '../navigation.ts';
import { Button } from '../parts/button.tsx';
import { replayOf } from '../replay/replay-of.ts';
import { useSession } from '../session/context.ts';
import { Session } from '../session/session.ts';
import type { LevelPoint, RelicRecord } from './story.ts';
import type { TurningPoint } from './turning-points.ts';

function Chart({ levels }: { levels: readonly LevelPoint[] }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const drawn = import('./chart.ts').then(({ drawChart }) => host.current && drawChart(host.current, levels));
    return () => void drawn.then((erase) => erase?.());
  }, [levels]);
  const lowest = levels.reduce((worst, point) => (point.health < worst.health ? point : worst));
  const hardest = levels.reduce((most, point) => (point.pps > most.pps ? point : most));
  return (
    <figure>
      <div class="level-chart" ref={host} aria-hidden="true" />
      <figcaption class="muted">
        <span class="good">The filled line</span> is your lowest HP on each level, down to{' '}
        {formatPercent(lowest.health)} on level {lowest.level}. <span class="gold">The dashed line</span> is your
        difficulty score, which peaked at {hardest.pps.toFixed(1)} on level {hardest.level}.
      </figcaption>
    </figure>
  );
}

function RelicRow({ relic: { name, triggers, damageShare, gave } }: { relic: RelicRecord }): JSX.Element {
  const gifts = Object.entries(gave).map(([gift, amount]) => `${formatNumber(amount)} ${gift}`);
  const share = damageShare >= 0.005 ? [`${formatPercent(damageShare)} of your damage`] : [];
  return (
    <div style={{ '--share': Math.max(0, damageShare) }}>
      <dt>{name}</dt>
      <dd>
        {[...share, ...gifts, triggers > 0 ? `acted ${plural(triggers, 'time')}` : 'nothing of its own'].join(' · ')}
      </dd>
    </div>
  );
}

function TurningPoints({ recording }: { recording: Recording }): JSX.Element {
  const reviewed = useSession();
  const points = useAnswer(() => advisor().turningPoints(recording), [recording]);
  const practise = ({ index, better, reason }: TurningPoint): void => {
    const practice = new Session(gameBefore(recording, index), 'practice');
    practice.openedFrom = reviewed;
    show(practice);
    planOf(practice).suggest(better, reason);
  };
  if (!points)
    return (
      <p class="muted" role="status">
        Looking over every turn…
      </p>
    );
  if (points.length === 0) return <p role="status">No turn had a clearly better play.</p>;
  return (
    <ol class="turning-points">
      {points.map((point) => (
        <li key={point.index} class="panel">
          <b>
            Level {point.level}, turn {point.turn}
          </b>
          <p class="muted">You played: {point.played}</p>
          <p>{point.reason}</p>
          <Button
            class="small"
            aria-label={`Retry level ${point.level}, turn ${point.turn}`}
            onPress={() => practise(point)}
          >
            Retry
          </Button>
        </li>
      ))}
    </ol>
  );
}

function RecordedReview({ recording }: { recording: Recording }): JSX.Element {
  const story = useAnswer(() => advisor().story(recording), [recording]);
  return (
    <>
      {story && <Chart levels={story.levels} />}
      <h3>Turns to try again</h3>
      {/* The worker answers in turn, and the quick story must not wait behind these. */}
      {story && <TurningPoints recording={recording} />}
      <h3>What your relics did</h3>
      {story?.relics.length === 0 && <p class="muted">You held none.</p>}
      <dl class="contributions">
        {story?.relics.map((relic) => (
          <RelicRow key={relic.name} relic={relic} />
        ))}
      </dl>
    </>
  );
}

export function Review(): JSX.Element {
  const session = useSession();
  const recording = useMemo(() => replayOf(session), [session]);
  return recording ? (
    <RecordedReview recording={recording} />
  ) : (
    <p>The rules changed during this run, so it cannot be played back for review.</p>
  );
}
