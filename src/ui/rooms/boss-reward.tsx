import type { JSX } from 'preact';
import { Dialog } from '../parts/dialog.tsx';
import { Portrait } from '../parts/portrait.tsx';
import { Honours } from '../run/honours.tsx';
import { useSession } from '../session/context.ts';
import { OfferCard } from './offer-card.tsx';
import { Scene } from './scene.tsx';

export function BossReward(): JSX.Element {
  const session = useSession();
  const { floor, bossPotions } = session.shown.value;
  return (
    <main class="room">
      <h1 class="visually-hidden">Floor {floor.number} is won</h1>
      <Scene />
      <Dialog title="Boss defeated" class="triumph">
        <div class="lantern">
          <Portrait puppet={floor.boss.puppet} phase={2} />
        </div>
        <p>
          <b>{floor.boss.name}</b> is ash, and floor {floor.number} is yours. Your wounds close.
        </p>
        <Honours />
        <h3>Choose your reward</h3>
        <div class="offers" data-start>
          {bossPotions.map((potion) => (
            <OfferCard
              key={potion.id}
              item={potion}
              onPress={() => session.submit({ kind: 'reward', potion: potion.kind })}
            />
          ))}
        </div>
      </Dialog>
    </main>
  );
}
