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
import { Icon } from '../parts/icon.tsx';
import { steady, unhurried, useSlice } from '../parts/steady.ts';
import { Tip, type TipText } from '../parts/tip.tsx';
import { useSession } from '../session/context.ts';
import { floats } from '../session/flourishes.ts';
import type { Session } from '../session/session.ts';
import { planOf } from './plan.ts';
import { Plate } from './plate.tsx';
import { Statuses } from './statuses.tsx';

const Floats = unhurried(({ figure }: { figure: string }) => {
  const own = useSlice(() => floats.items.value.filter((float) => float.figure === figure));
  return (
    <div class="floats" aria-hidden="true">
      {own.map(({ id, kind, text, source, icon }) => (
        <span key={id} class={`float ${kind}`} style={{ '--lane': id % 4 }}>
          {icon && <Icon name={icon} />}
          {text}
          {source && <small>{source}</small>}
        </span>
      ))}
    </div>
  );
});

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

export const HeroStand = unhurried(({ hero }: { hero: HeroView }) => (
  <div class="stand hero" style={standStyle('hero')}>
    <Puppet figure={hero.key} puppet={hero.puppet} size="hero" />
    <Floats figure={hero.key} />
    <Tip class="body" tip={{ name: hero.name, lines: heroLines(hero) }} aria-label={hero.name} />
    <Statuses statuses={hero.statuses} />
    <Plate fighter={hero}>
      <span class="name">
        {hero.name}
        {hero.secondWinds > 0 && <Icon name="gi:feathered-wing" />}
      </span>
    </Plate>
  </div>
));

const Intent = steady(({ of, intent }: { of: string; intent: IntentView }) => (
  <Tip
    class={classes('intent', intent.damage > 0 && 'strikes')}
    tip={{ name: intent.name, lines: [intent.text] }}
    aria-label={`${of} intends ${intent.name}`}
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
));

const EnemyName = steady(
  ({ name, element, bossPhase }: { name: string; element: number; bossPhase: number | null }) => (
    <span class="name">
      {SUIT_ICONS[element] && (
        <span class={`element ${SUIT_IDS[element]}`}>
          <Icon name={SUIT_ICONS[element]} />
        </span>
      )}
      <span class="words">
        {bossPhase && <span class="rank">Boss · </span>}
        {name}
      </span>
      {bossPhase && <small>Phase {bossPhase}</small>}
    </span>
  ),
);

/** `next` is the one that the target key moves to. */
type Aim = 'target' | 'next' | null;

function aimAt(key: string, session: Session): Aim {
  const line = session.shown.value.fight.enemies;
  // A lone enemy needs no mark.
  if (line.length === 1) return 'next';
  const aimed = line.findIndex((enemy) => enemy.key === planOf(session).target.value?.key);
  if (line[aimed]?.key === key) return 'target';
  return line[(aimed + 1) % line.length]?.key === key ? 'next' : null;
}

const Target = steady(({ figure, tip, aim }: { figure: string; tip: TipText; aim: Aim }) => {
  const plan = planOf(useSession());
  return (
    <Tip
      class="body"
      tip={tip}
      aria-label={`Target ${tip.name}`}
      aria-pressed={aim === 'target'}
      {...(aim === 'next' && bound('target'))}
      onClick={() => plan.aim(figure)}
    />
  );
});

const EnemySigns = unhurried(({ enemy }: { enemy: EnemyView }) => {
  const bossPhase = enemy.rank === 'boss' ? enemy.phase : null;
  return (
    <>
      {enemy.intent && <Intent of={enemy.name} intent={enemy.intent} />}
      <Statuses statuses={enemy.statuses} />
      <Plate fighter={enemy} marksHalf={bossPhase === 1}>
        <EnemyName name={enemy.name} element={enemy.element} bossPhase={bossPhase} />
      </Plate>
    </>
  );
});

export const EnemyStand = steady(({ enemy }: { enemy: EnemyView }) => {
  const { key, name, lore, rank } = enemy;
  const session = useSession();
  const aim = useSlice(() => aimAt(key, session));
  return (
    <div
      class={classes('stand enemy', rank, enemy.hp === 0 && 'fallen', aim === 'target' && 'aimed')}
      style={standStyle(rank)}
    >
      <Puppet figure={key} puppet={enemy.puppet} size={rank} phase={enemy.phase} />
      <Floats figure={key} />
      <Target figure={key} tip={{ name, lore, lines: [...blockLines(enemy), ...enemy.lines] }} aim={aim} />
      <EnemySigns enemy={enemy} />
    </div>
  );
});
