import * as v from 'valibot';
import { MONSTER_SLOTS } from '../../components/entities.ts';
import { PACTS } from '../../content/deals.ts';
import { ENCHANTMENTS } from '../../content/enchantments.ts';
import { CREATURES } from '../../content/floors.ts';
import { TRIALS } from '../../content/modes-info.ts';
import { POTION_KINDS, POTIONS } from '../../content/potions.ts';
import { RELICS } from '../../content/relics.ts';
import { TUNING } from '../../content/tuning.ts';
import { FACE_IDS, LARGEST_DECK, MOST_CARDS_PLAYED } from '../../rules/cards.ts';
import { HIGHEST_PPS } from '../../rules/difficulty-rules.ts';
import { DEEPEST_LEVEL } from '../../rules/levels.ts';
import { ACTIONS, HAND_IDS } from '../../rules/poker.ts';
import { HERO_IDS, LONGEST_SEED, MODE_IDS, MOST_GINTO, MOST_RELIC_SLOTS, POTION_SLOTS } from '../../rules/run.ts';
import { STATUS_IDS } from '../../rules/statuses.ts';
import { between, fields, idFrom, listOf, whole } from './reading.ts';

export const LARGEST_STAT = 1e15;
const MOST_STACKS = 99;
export const MOST_COMMANDS = 100_000;

export const seedText = v.pipe(
  v.string(),
  v.maxLength(LONGEST_SEED, `must be at most ${LONGEST_SEED} characters long`),
);
const card = idFrom(FACE_IDS, 'a card', 'write a rank and a suit, such as "K apoy"');
const cards = listOf(card, 1, MOST_CARDS_PLAYED);
const deckCard = v.lazy((input) =>
  typeof input === 'object' ? fields({ card, enchantment: idFrom(ENCHANTMENTS.ids, 'an enchantment') }) : card,
);
const potion = idFrom(POTIONS.ids, 'a potion');
const index = whole(0, LARGEST_DECK);
const statuses = v.optional(v.record(idFrom(STATUS_IDS, 'a status'), whole(1, MOST_STACKS)), {});

/** By the field that tells one kind of command from another. */
const WRITTEN_COMMANDS = {
  play: fields({ play: cards, action: idFrom(ACTIONS, 'an action'), target: v.optional(index) }),
  discard: fields({ discard: cards }),
  potion: fields({ potion, target: v.optional(index) }),
  reward: fields({ reward: idFrom(POTION_KINDS, 'a boss reward') }),
  travel: fields({ travel: index }),
  take: fields({ take: index, card: v.optional(card), replace: v.optional(index) }),
  sell: fields({ sell: idFrom(['relic', 'potion'] as const, 'something to sell'), slot: index }),
  reroll: fields({ reroll: v.literal(true) }),
  leave: fields({ leave: v.literal(true) }),
};

const COMMAND_NAMES = Object.keys(WRITTEN_COMMANDS) as (keyof typeof WRITTEN_COMMANDS)[];
const NOT_A_COMMAND = v.never(`must be an object with one of ${COMMAND_NAMES.join(', ')}`);

const command = v.lazy((input) => {
  const name = COMMAND_NAMES.find((each) => typeof input === 'object' && input !== null && each in input);
  return name ? WRITTEN_COMMANDS[name] : NOT_A_COMMAND;
});

const enemy = fields({
  id: v.optional(idFrom(CREATURES.ids, 'a creature'), 'dummy'),
  hp: v.optional(whole(1, LARGEST_STAT)),
  damage: v.optional(whole(0, LARGEST_STAT)),
  statuses,
});

const hero = fields({
  /** With no id, she is the Babaylan without her gift. */
  id: v.optional(idFrom(HERO_IDS, 'a hero')),
  pact: v.optional(
    idFrom(
      PACTS.map(({ price }) => price.id),
      'a pact',
    ),
  ),
  hp: v.optional(whole(1, LARGEST_STAT)),
  ginto: v.optional(whole(0, MOST_GINTO), 0),
  charges: v.optional(whole(0, TUNING.mostCharges), TUNING.startingCharges),
  relics: v.optional(listOf(idFrom(RELICS.ids, 'a relic'), 0, MOST_RELIC_SLOTS), []),
  potions: v.optional(listOf(potion, 0, POTION_SLOTS), []),
  mastery: v.optional(v.record(idFrom(HAND_IDS, 'a hand'), whole(0, 999)), {}),
  statuses,
});

export const SCENARIO_FORMAT = fields({
  seed: v.optional(seedText, ''),
  level: v.optional(whole(1, DEEPEST_LEVEL), 1),
  mode: v.optional(idFrom(MODE_IDS, 'a mode'), 'standard'),
  trial: v.optional(whole(1, TRIALS.length)),
  pps: v.optional(between(0, HIGHEST_PPS)),
  hero: v.optional(hero, {}),
  deck: v.optional(listOf(deckCard, 1, LARGEST_DECK)),
  enemies: v.optional(listOf(enemy, 1, MONSTER_SLOTS)),
  commands: v.optional(listOf(command, 0, MOST_COMMANDS), []),
});

export type Scenario = v.InferOutput<typeof SCENARIO_FORMAT>;
export type ScenarioEnemy = v.InferOutput<typeof enemy>;
export type ScenarioCommand = Scenario['commands'][number];
