import { formatPercent, plural } from '../rules/phrases.ts';
import type { ModeId } from '../rules/run.ts';

// The title screen reads this before the engine has loaded, so it imports nothing heavy.

export const MODES_INFO: Readonly<Record<ModeId, { readonly name: string; readonly text: string }>> = {
  standard: { name: 'Standard', text: 'Ten floors, with one second wind in each chapter.' },
  story: {
    name: 'Story',
    text: 'The same descent, with as many second winds as you need. Keep rising, and your enemies tire.',
  },
  trial: { name: 'Trials', text: 'Each Trial adds a hardship to all those before it. Win a run to open the next.' },
  daily: { name: 'Daily', text: 'One run for everyone today, as the Babaylan, with difficulty adjustment off.' },
};

/** `date` is a UTC date such as "2031-05-17", or an ISO timestamp that begins with one. */
export function dailySeed(date: string): string {
  return `daily-${date.slice(0, 'YYYY-MM-DD'.length)}`;
}

const NO_HARDSHIPS = {
  monsterHealth: 1,
  monsterDamage: 1,
  bossHealth: 1,
  bossDamage: 1,
  prices: 1,
  ginto: 1,
  levelHeal: 1,
  earlierRage: 0,
  fewerDiscards: 0,
  secondWinds: 1,
};
export type Hardships = Readonly<typeof NO_HARDSHIPS>;

export interface Trial {
  readonly name: string;
  readonly text: string;
  readonly adds: Partial<Hardships>;
}

function trial(name: string, hardship: keyof Hardships, value: number, word: (value: number) => string): Trial {
  return { name, text: word(value), adds: { [hardship]: value } };
}

const change = (factor: number): string => `${formatPercent(Math.abs(factor - 1))} ${factor > 1 ? 'more' : 'less'}`;

/** Trial 1 first. */
export const TRIALS: readonly Trial[] = [
  trial('Thick Hides', 'monsterHealth', 1.05, (factor) => `Monsters have ${change(factor)} HP.`),
  trial('Hard Bargains', 'prices', 1.1, (factor) => `Shops charge ${change(factor)}.`),
  trial('Sharp Claws', 'monsterDamage', 1.05, (factor) => `Monsters deal ${change(factor)} damage.`),
  trial('Short Tempers', 'earlierRage', 1, (turns) => `Monsters enrage ${plural(turns, 'turn')} sooner.`),
  trial('Entrenched Tyrants', 'bossHealth', 1.05, (factor) => `Bosses have ${change(factor)} HP.`),
  trial('Slow Mending', 'levelHeal', 0.8, (factor) => `A new level heals ${change(factor)}.`),
  trial('Lean Years', 'ginto', 0.9, (factor) => `Fights pay ${change(factor)} Ginto.`),
  trial('Cruel Tyrants', 'bossDamage', 1.05, (factor) => `Bosses deal ${change(factor)} damage.`),
  trial(
    'Heavy Hands',
    'fewerDiscards',
    1,
    (discards) => `You have ${plural(discards, 'discard')} fewer against elites.`,
  ),
  trial('One Breath', 'secondWinds', 0, () => 'There are no second winds.'),
];

/** By Trial, from 0 for none: all that applies. */
export const HARDSHIPS: readonly Hardships[] = Array.from({ length: TRIALS.length + 1 }, (_, trials) =>
  Object.assign({ ...NO_HARDSHIPS }, ...TRIALS.slice(0, trials).map(({ adds }) => adds)),
);
