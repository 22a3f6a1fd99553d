import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { SUIT_ICONS } from '../../content/goods.ts';
import { TUNING } from '../../content/tuning.ts';
import {
  type EnemyView,
  type FighterView,
  formatFactor,
  formatNumber,
  type HeroView,
  type IntentView,
  plural,
  SUIT_IDS,
} from '../../game/index.ts';
import { bound } from '../input/controls.ts';
import { PUPPET_SIZES, Puppet, type PuppetSize } from '../parts/arena.tsx';
import { classes } from '../parts/classes.ts';
import { HealthBar } from '../parts/health-bar.tsx';
import { Icon } from '../parts/icon.tsx';
import { Tip } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { floats } from '../session/flourishes.ts';
import { planOf } from './plan.ts';

function Floats({ figure }: { figure: string }): JSX.Element {
  return (
    <div class="floats" aria-hidden="true">
      {floats.items.value
        .filter((float) => float.figure === figure)
        .map(({ id, kind, text, source, icon }) => (
          <span key={id} class={`float ${kind}`} style={{ '--lane': id % 4 }}>
            {icon && <Icon name={icon} />}
            {text}
            {source && <small>{source}</small>}
          </span>
        ))}
    </div>
  );
}

function ForecastBar({ fighter, marksHalf }: { fighter: FighterView; marksHalf: boolean }): JSX.Element {
  const plan = planOf(useSession());
  // Most selections leave most bars as they were.
  const forecast = useComputed(() => {
    const preview = plan.preview.value;
    return preview?.enemies.find(({ key }) => key === fighter.key)?.afterHit ?? preview?.hero.after;
  });
  return <HealthBar fighter={fighter} forecast={forecast.value} marksHalf={marksHalf} />;
}

interface PlateProps {
  fighter: FighterView;
  marksHalf?: boolean;
  children: ComponentChildren;
}

function Plate({ fighter, marksHalf = false, children }: PlateProps): JSX.Element {
  return (
    <div class="plate">
      <div class="vitals">
        {fighter.block > 0 && (
          <span class="block-badge" role="img" aria-label={`${formatNumber(fighter.block)} Block`}>
            <Icon name="gi:checked-shield" />
            {formatNumber(fighter.block)}
          </span>
        )}
        <ForecastBar fighter={fighter} marksHalf={marksHalf} />
      </div>
      {children}
    </div>
  );
}

function Statuses({ fighter }: { fighter: FighterView }): JSX.Element {
  return (
    <div class="statuses">
      {fighter.statuses.map((status) => (
        <Tip
          key={status.id}
          class={classes('status', status.harmful && 'harmful')}
          tip={{ ...status, name: `${status.stacks} ${status.name}` }}
          aria-label={`${status.stacks} ${status.name}`}
        >
          <Icon name={status.icon} />
          {status.stacks}
        </Tip>
      ))}
    </div>
  );
}

function standStyle(size: PuppetSize): Record<string, number> {
  return { '--width': PUPPET_SIZES[size][0], '--height': PUPPET_SIZES[size][1] };
}

function blockLines({ block }: FighterView): string[] {
  return block > 0 ? [`Block absorbs the next ${formatNumber(block)} damage.`] : [];
}

function heroLines(hero: HeroView): string[] {
  const { vigor, might, grace, secondWinds, charges, sparks } = hero;
  return [
    ...blockLines(hero),
    `${plural(charges, 'Special charge')}, and ${sparks} of ${TUNING.sparksPerCharge} sparks towards the next.`,
    `Vigor ${formatFactor(vigor)}: multiplies your max HP and Defend.`,
    `Might ${formatFactor(might)}: multiplies your damage.`,
    `Grace ${formatFactor(grace)}: multiplies Block and healing from relics.`,
    Number.isFinite(secondWinds) ? `Second winds left this chapter: ${secondWinds}.` : 'Second winds are unlimited.',
  ];
}

export function HeroStand({ hero }: { hero: HeroView }): JSX.Element {
  return (
    <div class="stand hero" style={standStyle('hero')}>
      <Puppet figure={hero.key} puppet={hero.puppet} size="hero" />
      <Floats figure={hero.key} />
      <Tip class="body" tip={{ name: hero.name, lines: heroLines(hero) }} aria-label={hero.name} />
      <Statuses fighter={hero} />
      <Plate fighter={hero}>
        <span class="name">
          {hero.name}
          {hero.secondWinds > 0 && <Icon name="gi:feathered-wing" />}
        </span>
      </Plate>
    </div>
  );
}

function Intent({ enemy, intent }: { enemy: EnemyView; intent: IntentView }): JSX.Element {
  return (
    <Tip
      class={classes('intent', intent.damage > 0 && 'strikes')}
      tip={{ name: intent.name, lines: [intent.text] }}
      aria-label={`${enemy.name} intends ${intent.name}`}
    >
      <span class="pill">
        {intent.signs.map(({ icon, label }) => (
          <span key={icon}>
            <Icon name={icon} />
            {label}
          </span>
        ))}
      </span>
    </Tip>
  );
}

interface EnemyStandProps {
  enemy: EnemyView;
  /** `next` is the one that the target key moves to. */
  aim: 'target' | 'next' | null;
}

export function EnemyStand({ enemy, aim }: EnemyStandProps): JSX.Element {
  const plan = planOf(useSession());
  const isBoss = enemy.rank === 'boss';
  return (
    <div
      class={classes('stand enemy', enemy.rank, enemy.hp === 0 && 'fallen', aim === 'target' && 'aimed')}
      style={standStyle(enemy.rank)}
    >
      <Puppet figure={enemy.key} puppet={enemy.puppet} size={enemy.rank} phase={enemy.phase} />
      <Floats figure={enemy.key} />
      <Tip
        class="body"
        tip={{ ...enemy, lines: [...blockLines(enemy), ...enemy.lines] }}
        aria-label={`Target ${enemy.name}`}
        aria-pressed={aim === 'target'}
        {...(aim === 'next' && bound('target'))}
        onClick={() => plan.aim(enemy.key)}
      />
      {enemy.intent && <Intent enemy={enemy} intent={enemy.intent} />}
      <Statuses fighter={enemy} />
      <Plate fighter={enemy} marksHalf={isBoss && enemy.phase === 1}>
        <span class="name">
          {SUIT_ICONS[enemy.element] && (
            <span class={`element ${SUIT_IDS[enemy.element]}`}>
              <Icon name={SUIT_ICONS[enemy.element]} />
            </span>
          )}
          <span class="words">
            {isBoss && <span class="rank">Boss · </span>}
            {enemy.name}
          </span>
          {isBoss && <small>Phase {enemy.phase}</small>}
        </span>
      </Plate>
    </div>
  );
}
