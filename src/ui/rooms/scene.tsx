import type { JSX } from 'preact';
import type { Music } from '../../audio/contract.ts';
import { CREATURES } from '../../content/floors.ts';
import { HeroStand } from '../fight/fighter.tsx';
import { Arena, Puppet, type PuppetSize } from '../parts/arena.tsx';
import { useSession } from '../session/context.ts';

function sizeOf(puppet: string): PuppetSize {
  return CREATURES.all.find((creature) => creature.id === puppet)?.rank ?? 'monster';
}

interface SceneProps {
  /** Who or what the hero has come upon. */
  puppet?: string;
  tune?: Music['mood'];
}

/** The stage between fights. */
export function Scene({ puppet, tune = 'calm' }: SceneProps): JSX.Element {
  const { floor, hero, level } = useSession().shown.value;
  return (
    <Arena theme={floor.theme} mood={hero.hp > 0 ? 'calm' : 'boss'} tune={tune} span={720}>
      {hero.hp > 0 && <HeroStand hero={hero} />}
      {puppet && (
        <div class="stand prop">
          <Puppet figure={`${puppet} ${level}`} puppet={puppet} size={sizeOf(puppet)} />
        </div>
      )}
    </Arena>
  );
}
