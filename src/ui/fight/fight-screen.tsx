import type { JSX } from 'preact';
import { Arena, PUPPET_SIZES } from '../parts/arena.tsx';
import { Heading } from '../parts/heading.tsx';
import { unhurried, useSlice } from '../parts/steady.ts';
import { useSession } from '../session/context.ts';
import { Actions } from './actions.tsx';
import { Aids } from './aids.tsx';
import { Bargain } from './bargain.tsx';
import { Breakdown } from './breakdown.tsx';
import { Coach } from './coach.tsx';
import { EnemyStand, HeroStand } from './fighter.tsx';
import { Hand } from './hand.tsx';
import { Outlook, OutlookTabs } from './outlook.tsx';
import { Scoring } from './scoring.tsx';

const Fighters = unhurried(() => {
  const { hero, fight } = useSession().shown.value;
  return (
    <>
      <HeroStand hero={hero} />
      <div class="pack">
        {fight.enemies.map((enemy) => (
          <EnemyStand key={enemy.key} enemy={enemy} />
        ))}
      </div>
    </>
  );
});

function Battle(): JSX.Element {
  const { shown } = useSession();
  const { theme, bossPhase, span } = useSlice(() => {
    const { floor, fight } = shown.value;
    return {
      theme: floor.theme,
      bossPhase: fight.enemies.find((enemy) => enemy.rank === 'boss')?.phase,
      span: fight.enemies.reduce<number>((sum, enemy) => sum + PUPPET_SIZES[enemy.rank][0], PUPPET_SIZES.hero[0]),
    };
  });
  const bossTune = bossPhase === 2 ? 'bossSecondPhase' : 'boss';
  return (
    <Arena theme={theme} mood={bossPhase ? 'boss' : 'fight'} tune={bossPhase ? bossTune : 'fight'} span={span}>
      <Fighters />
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
