import { catalog } from '../rules/catalog.ts';
import { FIRST_ACT_RELICS } from './relics/first-act.ts';

export { RARITIES, type Rarity, type Relic } from './relics/relic.ts';

export const RELICS = catalog([...FIRST_ACT_RELICS]);
