import type { JSX } from 'preact';
import { type FloorView, FULLY_READY, formatFactor, formatNumber, formatPercent, plural } from '../../game/index.ts';
import { Arena } from '../parts/arena.tsx';
import { Heading } from '../parts/heading.tsx';
import { HealthBar } from '../parts/health-bar.tsx';
import { Icon } from '../parts/icon.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { Lines } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { FloorMap, ROOMS } from './floor-map.tsx';

function Readiness({ readiness }: Pick<FloorView, 'readiness'>): JSX.Element {
  const { value, pressure, fights, relicsGained, potionsHeld } = readiness;
  return (
    <div class="readiness">
      <h3>Readiness {formatPercent(value)}</h3>
      <span class="gauge" style={{ '--value': value, '--mark': FULLY_READY }} />
      <p class={pressure > 1 ? 'objection' : 'good'}>
        {pressure > 1
          ? `Below ${formatPercent(FULLY_READY)}, the boss has ${formatFactor(pressure)} HP and damage.`
          : 'You are ready.'}
      </p>
      <p class="muted">
        From {plural(fights, 'fight')} and {plural(relicsGained, 'relic')} this floor, and{' '}
        {plural(potionsHeld, 'potion')} held.
      </p>
    </div>
  );
}

/** Who waits at the bottom, and how ready the hero is for them. */
export function BossCard({ floor: { boss, readiness, pact } }: { floor: FloorView }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="panel boss-card" aria-label="The boss ahead" tabIndex={0}>
      <div class="lantern">
        <Portrait puppet={boss.puppet} />
      </div>
      <h2>{boss.name}</h2>
      <p class="stats">
        {formatNumber(boss.hp)} HP · {formatNumber(boss.damage)} damage a turn
      </p>
      <p>
        <Lines text={{ lines: [...boss.lines, ...(pact?.lines.map((line) => `Your pact: ${line}`) ?? [])] }} />
      </p>
      <Readiness readiness={readiness} />
    </section>
  );
}

export function MapScreen(): JSX.Element {
  const session = useSession();
  const { floor, hero } = session.shown.value;
  return (
    <main class="map">
      <Arena theme={floor.theme} mood="calm" tune="calm" span={1} />
      <div class="chart">
        <header>
          <Heading>Choose your path</Heading>
          <HealthBar fighter={hero} />
        </header>
        <p class="weather">
          <Icon name={floor.effect.icon} /> <b>{floor.effect.name}.</b> {floor.effect.lines.join(' ')}
        </p>
        <FloorMap floor={floor} onTravel={(lane) => session.submit({ kind: 'travel', lane })} />
        <ul class="legend" aria-hidden="true">
          {Object.entries(ROOMS).map(([room, { name, icon }]) => (
            <li key={room} class={room}>
              <Icon name={icon} />
              {name}
            </li>
          ))}
        </ul>
      </div>
      <BossCard floor={floor} />
    </main>
  );
}
