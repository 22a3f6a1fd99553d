import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { FightScreen } from '../fight/fight-screen.tsx';
import { keepFocus } from '../input/focus.ts';
import { hideTip } from '../parts/tip.tsx';
import { PracticeBar } from '../review/practice-bar.tsx';
import { BossReward } from '../rooms/boss-reward.tsx';
import { Ending } from '../rooms/ending.tsx';
import { MapScreen } from '../rooms/map-screen.tsx';
import { RestArea } from '../rooms/rest-area.tsx';
import { RoomScreen } from '../rooms/room-screen.tsx';
import { SessionContext, useSession } from '../session/context.ts';
import { clearFlourishes } from '../session/flourishes.ts';
import type { Session } from '../session/session.ts';
import { Announcer } from './announcer.tsx';
import { Banners } from './banners.tsx';
import { Honours } from './honours.tsx';
import { RelicShelf } from './relic-shelf.tsx';
import { TopBar } from './top-bar.tsx';

function PhaseScreen(): JSX.Element {
  const { shown } = useSession();
  const phase = useComputed(() => shown.value.phase).value;
  const key = `${phase} ${useComputed(() => shown.value.level).value}`;
  useLayoutEffect(hideTip, [key]);
  if (phase === 'fight') return <FightScreen key={key} />;
  if (phase === 'map') return <MapScreen key={key} />;
  if (phase === 'restArea') return <RestArea key={key} />;
  if (phase === 'bossReward') return <BossReward key={key} />;
  return phase === 'victory' || phase === 'defeat' ? <Ending key={key} /> : <RoomScreen key={key} />;
}

export function RunScreen({ session }: { session: Session }): JSX.Element {
  useLayoutEffect(() => {
    const stop = session.onStep(() => {
      hideTip();
      keepFocus();
    });
    return () => {
      stop();
      clearFlourishes();
    };
  }, [session]);
  return (
    <SessionContext.Provider value={session} key={session}>
      <div class="screen run">
        <TopBar />
        <RelicShelf />
        <PhaseScreen />
        <PracticeBar />
        <Banners />
        <Honours />
        <Announcer />
      </div>
    </SessionContext.Provider>
  );
}
