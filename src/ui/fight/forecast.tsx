import type { JSX } from 'preact';
import { type EnemyForecast, formatNumber, type Preview, SUIT_NAMES } from '../../game/index.ts';
import { useSession } from '../session/context.ts';
import { planOf } from './plan.ts';

function Change({ from, to }: { from: number; to: number }): JSX.Element {
  return (
    <>
      {formatNumber(from)}
      <span class="arrow">
        <span class="visually-hidden"> to </span>
      </span>
      {formatNumber(to)}
    </>
  );
}

function EnemyRow({ enemy: { name, before, after, transforms } }: { enemy: EnemyForecast }): JSX.Element {
  return (
    <div>
      <dt>
        {name}
        {transforms && after > 0 && <small> transforms</small>}
      </dt>
      <dd class={after === 0 ? 'good' : undefined}>{after === 0 ? 'dies' : <Change from={before} to={after} />}</dd>
    </div>
  );
}

function HeroOutcome({ preview: { hero, outcome } }: { preview: Preview }): JSX.Element {
  if (outcome === 'lost') return <dd class="bad">fall</dd>;
  if (hero.after === hero.before) return <dd class="good">no damage</dd>;
  return (
    <dd class={hero.after < hero.before ? 'bad' : 'good'}>
      <Change from={hero.before} to={hero.after} />
    </dd>
  );
}

export function ForecastRows({ preview }: { preview: Preview }): JSX.Element {
  const changed = preview.enemies.filter(({ before, after }) => before !== after);
  const isWasted = changed.length === 0 && preview.hand !== null && preview.hand.action !== 'defend';
  return (
    <dl class="rows">
      {isWasted && (
        <div>
          <dt>Enemies</dt>
          <dd class="bad">unhurt</dd>
        </div>
      )}
      {changed.map((enemy) => (
        <EnemyRow key={enemy.key} enemy={enemy} />
      ))}
      <div>
        <dt>
          You{preview.losesTurn && <small> after a turn stunned</small>}
          {preview.dodgePercent > 0 && <small> {preview.dodgePercent}% to dodge a hit</small>}
        </dt>
        <HeroOutcome preview={preview} />
      </div>
    </dl>
  );
}

function SpecialNote({ element }: { element: number }): JSX.Element {
  const effect = useSession().view.value.hero.specials[element];
  return <p class="muted">{effect ? `${SUIT_NAMES[element]}: ${effect}` : 'With suits tied, it has no element.'}</p>;
}

/** How things will stand once the enemies have answered. */
export function Forecast(): JSX.Element | null {
  const preview = planOf(useSession()).preview.value;
  if (!preview?.hand) return null;
  return (
    <>
      <ForecastRows preview={preview} />
      {preview.hand.action === 'special' && <SpecialNote element={preview.hand.element} />}
    </>
  );
}
