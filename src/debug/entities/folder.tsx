import { signal } from '@preact/signals';
import type { GUI } from 'lil-gui';
import type { JSX } from 'preact';
import { HERO } from '../../components/entities.ts';
import { createGameWorld } from '../../components/world.ts';
import { addReadout } from '../dock/folders.ts';
import { watch } from '../dock/lifetime.ts';
import { Rows } from '../dock/rows.tsx';
import { liveGame } from '../live-game.ts';
import { componentsOf, entitiesOf } from './inspect.ts';

const ANY = 'any';
const NONE = 'none';

const chosenComponent = signal(ANY);
const chosenEntity = signal<number | typeof NONE>(HERO);

function Components(): JSX.Element {
  const world = liveGame()?.world;
  if (!world) return <p>No run is on screen. Cheats can start one.</p>;
  if (chosenEntity.value === NONE) return <p>No entity in use has {chosenComponent.value}.</p>;
  return (
    <>
      {componentsOf(world, chosenEntity.value)
        .filter(([name]) => [ANY, name].includes(chosenComponent.value))
        .map(([name, rows]) => (
          <Rows key={name} title={name} rows={rows} />
        ))}
    </>
  );
}

export function addInspector(folder: GUI): void {
  folder.add(chosenComponent, 'value', [ANY, ...Object.keys(createGameWorld().components).sort()]).name('component');
  const dropdown = folder.add(chosenEntity, 'value', [NONE]).name('entity');
  let listed = '';
  watch(
    () => ({ world: liveGame()?.world, component: chosenComponent.value }),
    ({ world, component }) => {
      const entities = world ? entitiesOf(world, component) : {};
      // Rebuilding the list would shut it under the pointer, so that is done only when it has changed.
      if (listed === JSON.stringify(entities)) return;
      listed = JSON.stringify(entities);
      const ids: (number | typeof NONE)[] = Object.values(entities);
      if (!ids.includes(chosenEntity.value)) chosenEntity.value = ids[0] ?? NONE;
      dropdown.options(entities);
    },
  );
  addReadout(folder, <Components />);
}
