import type { JSX } from 'preact';
import type { EnemyView } from '../../game/index.ts';
import { Arena, PUPPET_SIZES } from '../parts/arena.tsx';
import { Heading } from '../parts/heading.tsx';
import { useSession } from '../session/context.ts';
import { Actions } from './actions.tsx';
import { Aids } from './aids.tsx';
import { Bargain } from './bargain.tsx';
import { Breakdown } from './breakdown.tsx';
import { Coach } from './coach.tsx';
import { EnemyStand, HeroStand } from './fighter.tsx';
import { Hand } from './hand.tsx';
import { Outlook, OutlookTabs } from './outlook.tsx';
import { planOf } from './plan.ts';
import { Scoring } from './scoring.tsx';

function Battle(): JSX.Element {
  const session = useSession();
  const { hero, floor, fight } = session.shown.value;
  const { enemies } = fight;
  const boss = enemies.find((enemy) => enemy.rank === 'boss');
  const aimed = enemies.length > 1 ? enemies.findIndex((enemy) => enemy.key === planOf(session).target.value?.key) : -1;
  const aimAt = (place: number): 'target' | 'next' | null => {
    if (place === aimed) return 'target';
    return place === (aimed + 1) % enemies.length ? 'next' : null;
  };
  const span = enemies.reduce(
    (sum: number, enemy: EnemyView) => sum + PUPPET_SIZES[enemy.rank][0],
    PUPPET_SIZES.hero[0],
  );
  const bossTune = boss?.phase === 2 ? 'bossSecondPhase' : 'boss';
  return (
    <Arena theme={floor.theme} mood={boss ? 'boss' : 'fight'} tune={boss ? bossTune : 'fight'} span={span}>
      <HeroStand hero={hero} />
      <div class="pack">
        {enemies.map((enemy, place) => (
          <EnemyStand key={enemy.key} enemy={enemy} aim={aimAt(place)} />
        ))}
      </div>
      <Bargain />
      <Scoring />
      <Coach />
    </Arena>
  );
}

export function FightScreen(): JSX.Element {
  return (
    <main class="fight">
      <Heading class="visually-hidden">Fight</Heading>
      <Battle />
      <div class="table">
        <Hand />
        <Actions />
        <Aids />
        <Breakdown />
        <Outlook />
        <OutlookTabs />
      </div>
    </main>
  );
}
