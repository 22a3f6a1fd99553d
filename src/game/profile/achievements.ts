import { FLOORS } from '../../content/floors.ts';
import { TRIALS } from '../../content/modes-info.ts';
import type { Icon } from '../../rules/catalog.ts';
import type { GameEvent } from '../../rules/game-events.ts';
import { formatNumber } from '../../rules/phrases.ts';
import type { HandId } from '../../rules/poker.ts';
import { MOST_RELIC_SLOTS } from '../../rules/run.ts';
import type { GameView } from '../view/view.ts';
import type { Profile } from './profile.ts';

/** One command's events, the state that it left, and the profile with all else already folded in. */
export interface Moment {
  readonly events: readonly GameEvent[];
  readonly view: GameView;
  readonly profile: Profile;
}

export interface Achievement {
  readonly id: string;
  readonly name: string;
  readonly icon: Icon;
  readonly text: string;
  readonly isEarned: (moment: Moment) => boolean;
}

type Test = Achievement['isEarned'];

function achievement(id: string, name: string, icon: Icon, text: string, isEarned: Test): Achievement {
  return { id, name, icon, text, isEarned };
}

/** For a goal with a number in it, so that the text and the test share the one number. */
function reach(
  id: string,
  name: string,
  icon: Icon,
  goal: number,
  text: string,
  measure: (moment: Moment) => number,
): Achievement {
  return {
    id,
    name,
    icon,
    isEarned: (moment) => measure(moment) >= goal,
    // Worded on demand, since the first large number loads a locale, which is a tenth of a command's start-up.
    get text(): string {
      return text.replace('#', formatNumber(goal));
    },
  };
}

const wins =
  (how: (view: GameView) => boolean): Test =>
  ({ events, view }) =>
    events.some((event) => event.type === 'runEnd' && event.victory) && how(view);

const plays =
  (hand: HandId): Test =>
  ({ events }) =>
    events.some((event) => event.type === 'hand' && event.hand === hand);

const beatsBoss = ({ events }: Moment): boolean => events.some((event) => event.type === 'bossVictory');

/** By floor. */
const BOSS_TROPHIES: readonly [string, Icon][] = [
  ['Tax Holiday', 'gi:goblin-head'],
  ['Laid to Rest', 'gi:crowned-skull'],
  ['The Mountain Speaks', 'gi:dragon-head'],
  ['Evicted', 'gi:vampire-dracula'],
  ['Null and Void', 'gi:devil-mask'],
  ['Thaw', 'gi:ice-golem'],
  ['Lamplighter', 'gi:hooded-figure'],
  ['The Sea Closes', 'gi:vortex'],
  ['Indigestion', 'gi:gluttonous-smile'],
  ['An Ending', 'gi:stone-throne'],
];

export const ACHIEVEMENTS: readonly Achievement[] = [
  ...FLOORS.map(({ boss }, index) =>
    achievement(
      `defeat_${boss.id}`,
      ...BOSS_TROPHIES[index],
      `Defeat ${boss.name.startsWith('The ') ? '' : 'the '}${boss.name}.`,
      (moment) => beatsBoss(moment) && moment.view.floor.boss.puppet === boss.id,
    ),
  ),
  achievement(
    'win_babaylan',
    'Homecoming',
    'gi:hut',
    'Win a run as the Babaylan.',
    wins(({ hero }) => hero.id === 'babaylan'),
  ),
  achievement(
    'win_mandirigma',
    'A New Tattoo',
    'gi:spartan',
    'Win a run as the Mandirigma.',
    wins(({ hero }) => hero.id === 'mandirigma'),
  ),
  achievement(
    'win_manlalakbay',
    'The Long Bet',
    'gi:canoe',
    'Win a run as the Manlalakbay.',
    wins(({ hero }) => hero.id === 'manlalakbay'),
  ),
  achievement(
    'win_unfallen',
    'Never Fell',
    'gi:winged-shield',
    'Win a run without a second wind.',
    wins(({ tally }) => tally.secondWinds === 0),
  ),
  achievement(
    'win_daily',
    "A Day's Work",
    'gi:sunrise',
    'Win a Daily run.',
    wins(({ mode }) => mode === 'daily'),
  ),
  achievement(
    'win_trial_5',
    'Tested',
    'gi:mountain-climbing',
    'Win Trial 5 or a harder one.',
    wins(({ trial }) => trial >= 5),
  ),
  achievement(
    'win_trial_10',
    'Bayani',
    'gi:laurel-crown',
    'Win Trial 10.',
    wins(({ trial }) => trial === TRIALS.length),
  ),
  achievement('royal_flush', 'Royal Audience', 'gi:queen-crown', 'Play a Royal Flush.', plays('royal_flush')),
  achievement('five_of_a_kind', 'One Too Many', 'gi:poker-hand', 'Play Five of a Kind.', plays('five_of_a_kind')),
  achievement(
    'quick_boss',
    'No Speeches',
    'gi:stopwatch',
    'Defeat a boss by the end of turn 2.',
    (moment) => beatsBoss(moment) && moment.view.fight.turn <= 2,
  ),
  reach(
    'heavy_hand',
    'Heavy Hand',
    'gi:punch-blast',
    1_000,
    'Deal # damage with one hand.',
    ({ view }) => view.tally.bestHit,
  ),
  reach(
    'sky_splitter',
    'Sky Splitter',
    'gi:mighty-force',
    100_000,
    'Deal # damage with one hand.',
    ({ view }) => view.tally.bestHit,
  ),
  reach('full_purse', 'Full Purse', 'gi:shiny-purse', 100, 'Hold # Ginto at once.', ({ view }) => view.hero.ginto),
  reach(
    'laden',
    'Laden with Charms',
    'gi:prayer-beads',
    MOST_RELIC_SLOTS,
    'Hold # relics at once.',
    ({ view }) => view.hero.relics.length,
  ),
  reach('one_thing_well', 'One Thing Well', 'gi:black-belt', 8, "Raise one hand's mastery to level #.", ({ view }) =>
    Math.max(...view.hands.map((hand) => hand.mastery)),
  ),
  reach(
    'illuminated',
    'Illuminated',
    'gi:spell-book',
    10,
    'Have # enchanted cards in your deck.',
    ({ view }) => view.deck.filter((card) => card.enchantment !== null).length,
  ),
  achievement(
    'travelling_light',
    'Travelling Light',
    'gi:knapsack',
    'Thin your deck to 30 cards.',
    ({ view }) => view.deck.length <= 30,
  ),
  achievement(
    'mastering',
    'The Dungeon Notices',
    'gi:all-seeing-eye',
    'Reach the Mastering difficulty tier.',
    ({ view }) => view.difficulty.tier === 'mastering',
  ),
  reach('deeper_still', 'Deeper Still', 'gi:cave-entrance', 150, 'Reach level #.', ({ view }) => view.level),
  reach(
    'collector',
    'Collector',
    'gi:bookshelf',
    60,
    'Come across # different relics.',
    ({ profile }) => profile.relicsMet.length,
  ),
];
