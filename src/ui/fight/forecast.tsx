import type { JSX } from 'preact';
import { type EnemyForecast, formatNumber, type Preview, SUIT_NAMES } from '../../game/index.ts';

const ARROW = (
  <span class="arrow">
    <span class="visually-hidden"> to </span>
  </span>
);

function Change({ from, to }: { from: number; to: number }): JSX.Element {
  return (
    <>
      {formatNumber(from)}
      {ARROW}
      {formatNumber(to)}
    </>
  );
}

function EnemyOutcome({ enemy: { before, afterHit, after, blocked } }: { enemy: EnemyForecast }): JSX.Element {
  if (after === 0) return <dd class="good">dies</dd>;
  return before === afterHit && before === after ? (
    <dd class="guard">−{formatNumber(blocked)} Block</dd>
  ) : (
    <dd>
      <Change from={before} to={after} />
    </dd>
  );
}

function EnemyRow({ enemy }: { enemy: EnemyForecast }): JSX.Element {
  return (
    <div>
      <dt>
        {enemy.name}
        {enemy.transforms && enemy.after > 0 && <small> transforms</small>}
        {enemy.after > enemy.afterHit && <small> heals</small>}
      </dt>
      <EnemyOutcome enemy={enemy} />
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
  const changed = preview.enemies.filter(
    ({ before, afterHit, after, blocked }) => before !== afterHit || before !== after || blocked > 0,
  );
  return (
    <dl class="rows">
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

function SpecialNote({ element, specials }: { element: number; specials: readonly string[] }): JSX.Element {
  const effect = specials[element];
  return <p class="muted">{effect ? `${SUIT_NAMES[element]}: ${effect}` : 'With suits tied, it has no element.'}</p>;
}

/** How things will stand once the enemies have answered. */
export function Forecast({ preview, specials }: { preview: Preview; specials: readonly string[] }): JSX.Element | null {
  if (!preview.hand) return null;
  return (
    <>
      <ForecastRows preview={preview} />
      {preview.hand.action === 'special' && <SpecialNote element={preview.hand.element} specials={specials} />}
    </>
  );
}
