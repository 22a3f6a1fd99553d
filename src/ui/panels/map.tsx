import type { JSX } from 'preact';
import { FloorMap } from '../rooms/floor-map.tsx';
import { BossCard } from '../rooms/map-screen.tsx';
import { useSession } from '../session/context.ts';

export function MapPanel(): JSX.Element {
  const { floor } = useSession().view.value;
  return (
    <div class="map-panel">
      <FloorMap floor={floor} />
      <BossCard floor={floor} />
    </div>
  );
}
