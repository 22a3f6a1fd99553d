import { catalog } from '../rules/catalog.ts';
import type { Aura } from './aura.ts';
import { aura } from './aura.ts';
import { PACTS } from './deals.ts';
import { FLOORS } from './floors.ts';
import { HEROES } from './heroes.ts';

export const NO_AURA = 0;

export const AURAS = catalog<Aura>([
  aura('none', 'Nothing', 'gi:cancel', '', []),
  ...Object.values(HEROES).map((hero) => hero.gift),
  ...FLOORS.map((floor) => floor.effect),
  ...PACTS.map((pact) => pact.price),
]);
