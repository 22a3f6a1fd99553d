import * as v from 'valibot';
import { POTION_KINDS } from '../../content/potions.ts';
import type { Command, Edit } from '../../rules/commands.ts';
import { DIFFICULTY_RULES, type DifficultyRules } from '../../rules/difficulty-rules.ts';
import { ACTIONS } from '../../rules/poker.ts';
import { MOST_GINTO } from '../../rules/run.ts';
import { FIGHT_METRICS } from './fight-log.ts';
import { between, fields, listOf, quote, whole } from './reading.ts';

const LARGEST_CONSTANT = 1e6;

function shapedLike(example: unknown): v.GenericSchema {
  if (typeof example === 'boolean') return v.boolean();
  if (typeof example === 'number') return between(-LARGEST_CONSTANT, LARGEST_CONSTANT);
  if (Array.isArray(example)) return listOf(shapedLike(example[0]), example.length, example.length);
  return fields(Object.fromEntries(Object.entries(example as object).map(([key, each]) => [key, shapedLike(each)])));
}

export const DIFFICULTY_RULES_FORMAT = shapedLike(DIFFICULTY_RULES) as v.GenericSchema<unknown, DifficultyRules>;

/** An object whose `kind` says which other fields it has. */
function oneOfKinds<Value extends { kind: string }>(
  noun: string,
  kinds: Record<Value['kind'], v.ObjectEntries>,
): v.GenericSchema<unknown, Value> {
  const formats = new Map<unknown, v.GenericSchema>(
    Object.entries<v.ObjectEntries>(kinds).map(([kind, entries]) => [kind, fields({ kind: v.string(), ...entries })]),
  );
  const unknownKind = v.object({ kind: v.never(({ input }) => `${quote(input)} is not ${noun}`) });
  return v.lazy((input) => formats.get((input as { kind?: unknown } | null)?.kind) ?? unknownKind) as v.GenericSchema<
    unknown,
    Value
  >;
}

// Only the shape is checked here. Whether a number is in range depends on the moment, and `whyIllegal` judges that.
const index = whole(0, 0xffff);

const edit = oneOfKinds<Edit>('a debug edit', {
  grantRelic: { id: v.string() },
  grantPotion: { id: v.string() },
  jump: { level: index },
  setPps: { pps: v.number() },
  setDifficultyRules: { rules: DIFFICULTY_RULES_FORMAT },
  simulateFight: { metrics: fields(FIGHT_METRICS) },
  addGinto: { amount: whole(-MOST_GINTO, MOST_GINTO) },
  heal: {},
  winFight: {},
});

export const COMMAND_FORMAT = oneOfKinds<Command>('a command', {
  play: { cards: index, action: v.picklist(ACTIONS), target: v.optional(index) },
  discard: { cards: index },
  potion: { slot: index, target: v.optional(index) },
  travel: { lane: index },
  take: { offer: index, card: v.optional(index), replace: v.optional(index) },
  reward: { potion: v.picklist(POTION_KINDS) },
  sell: { item: v.picklist(['relic', 'potion']), slot: index },
  reroll: {},
  leave: {},
  debug: { edit },
});
