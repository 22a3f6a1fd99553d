import { getAllEntities, getEntityComponents, hasComponent, query } from 'bitecs';
import { type Column, NUMBERS } from '../../components/columns.ts';
import { HERO } from '../../components/entities.ts';
import type { World } from '../../components/world.ts';
import { describeCell, saveColumn } from '../../game/files/columns.ts';
import { lineOf } from '../../systems/shared/fighters.ts';
import type { Row } from '../dock/rows.tsx';

function format(value: unknown): string {
  if (Array.isArray(value)) return value.map(format).join(', ') || '–';
  return String(typeof value === 'number' ? Number(value.toFixed(4)) : value);
}

/**
 * A column that ends at the last entity with its component has a cell for each entity. Any other is a list, such as
 * the hand, that belongs whole to its one owner.
 */
function describeColumn(world: World, column: Column, entity: number, lastOwner: number): string {
  const meaning = world.meanings.get(column) ?? NUMBERS;
  if (meaning.kind !== 'lanes')
    return format(
      column.length === lastOwner + 1 ? describeCell(meaning, column[entity]) : saveColumn(column, meaning),
    );
  const laneLength = column.length / meaning.ids.length;
  const cell = laneLength === lastOwner + 1 ? entity : 0;
  return format(
    meaning.ids.flatMap((id, code) => {
      const value = column[code * laneLength + cell];
      return value === 0 ? [] : `${id} ${format(value)}`;
    }),
  );
}

/** Each component that bitECS says the entity has, with its columns' values. */
export function componentsOf(world: World, entity: number): [name: string, rows: Row[]][] {
  const owned = getEntityComponents(world, entity);
  return Object.entries(world.components)
    .filter(([, component]) => owned.includes(component))
    .map(([name, component]) => {
      const lastOwner = Math.max(...query(world, [component]));
      const rows = Object.entries(component).map(
        ([field, column]): Row => [field, describeColumn(world, column, entity, lastOwner)],
      );
      return [name, rows];
    });
}

/** What lives in a slot, or null if it is empty. Entities are pooled, so most slots are. */
function occupantOf(world: World, entity: number): string | null {
  const { Enemy, Relic, Aura, Card, Inventory } = world;
  const idIn = (column: Column): string => describeColumn(world, column, entity, column.length - 1);
  if (hasComponent(world, entity, Enemy)) return lineOf(world).includes(entity) ? idIn(Enemy.creature) : null;
  if (hasComponent(world, entity, Relic))
    return world.relics.indexOf(entity) < Inventory.relicCount[HERO] ? idIn(Relic.kind) : null;
  if (hasComponent(world, entity, Card))
    return world.cards.indexOf(entity) < Inventory.deckSize[HERO] ? idIn(Card.face) : null;
  return hasComponent(world, entity, Aura) ? `aura: ${idIn(Aura.kind)}` : 'hero';
}

/** The entities in use, by label. With a component's name, only those that have it. */
export function entitiesOf(world: World, componentName: string): Record<string, number> {
  const component = world.components[componentName];
  const entities = Array.from(component ? query(world, [component]) : getAllEntities(world));
  return Object.fromEntries(
    entities.flatMap((entity) => {
      const occupant = occupantOf(world, entity);
      return occupant === null ? [] : [[`#${entity} ${occupant}`, entity]];
    }),
  );
}
