import * as v from 'valibot';
import { TUNING } from '../../content/tuning.ts';
import { between, fields, listOf, whole } from '../../game/index.ts';
import type { Overrides } from './overrides.ts';

type NumberFormat = v.GenericSchema<number>;

const ANY_AMOUNT = between(0, 1_000_000);
const SHARE = between(0, 1);
const FACTOR = between(0.01, 10_000);
/** What the world's narrow columns can hold. */
const SMALL_COUNT = whole(0, 100);
const PRICE = whole(0, 10_000);

/** The values with which the rules would stop making sense, if they could be any amount. */
const FORMATS: Readonly<Record<string, NumberFormat>> = {
  might: FACTOR,
  firstLevelShare: FACTOR,
  levelHeal: SHARE,
  startingCharges: SMALL_COUNT,
  mostCharges: SMALL_COUNT,
  sparksPerCharge: whole(1, 100),
  sparks: SMALL_COUNT,
  enrageTurn: whole(1, 100),
  bossEnrageTurn: whole(1, 100),
  relicPrices: PRICE,
  actWeights: whole(1, 100),
  sellShare: SHARE,
  rerollPrice: PRICE,
  rerollPriceStep: PRICE,
  utilityPotionShare: SHARE,
  eliteShareOfFights: SHARE,
};

const HAS_SOME_WEIGHT = v.check(
  (weights: unknown[]) => weights.some((weight) => weight !== 0),
  'must have a weight above 0',
);

/** Follows the shape of the present value, so a new tuning value needs no code here. */
function formatLike(value: unknown, name: string): v.GenericSchema {
  if (typeof value === 'number') return FORMATS[name] ?? ANY_AMOUNT;
  if (!Array.isArray(value)) return partOf(value as object, name);
  const list = listOf(formatLike(value[0], name), value.length, value.length);
  return name.endsWith('Weights') ? v.pipe(list, HAS_SOME_WEIGHT) : list;
}

function partOf(group: object, name?: string): v.GenericSchema<unknown, Overrides> {
  const entries = Object.entries(group).map(([key, value]) => [key, v.optional(formatLike(value, name ?? key))]);
  return fields(Object.fromEntries(entries));
}

export const OVERRIDES = v.pipe(
  partOf(TUNING),
  v.forward(
    v.check(
      ({ startingCharges = TUNING.startingCharges, mostCharges = TUNING.mostCharges }) =>
        Number(startingCharges) <= Number(mostCharges),
      'must not be more than mostCharges',
    ),
    ['startingCharges'],
  ),
);
