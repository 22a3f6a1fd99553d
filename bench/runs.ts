import { CREATURES } from '../src/content/floors.ts';
import { RELICS } from '../src/content/relics.ts';
import {
  abandonRun,
  type Command,
  DEEPEST_LEVEL,
  type Edit,
  Game,
  newProfile,
  type Profile,
  type Recording,
  readProfile,
  type Sight,
  startRecording,
} from '../src/game/index.ts';
import { MOST_RUNS_KEPT } from '../src/game/profile/profile.ts';
import { novice } from '../src/lab/novice.ts';
import { MOST_RELIC_SLOTS } from '../src/rules/run.ts';

export const SEED = 'bench';
const LARGE_DECK = 100;
const TURNS_PER_FIGHT = 4;

export interface RecordedRun {
  readonly game: Game;
  readonly recording: Recording;
}

/** How far a player has come: the run that she is in, and what her earlier runs have left. */
export interface Career extends RecordedRun {
  readonly name: string;
  readonly profile: Profile;
}

const edit = (change: Edit): Command => ({ kind: 'debug', edit: change });

function copyACard(sight: Sight): Command | undefined {
  for (let offer = 0; offer < sight.offerCount && sight.deckSize < LARGE_DECK; offer++) {
    if (sight.affordable(offer)?.kind === 'copy') return { kind: 'take', offer, card: sight.level % sight.deckSize };
  }
  return undefined;
}

/** The novice, handed relics and spared any long or dangerous fight, so that it gets anywhere whatever the balance. */
function pampered(game: Game): Command {
  const { sight } = game;
  if (sight.phase !== 'fight') return copyACard(sight) ?? novice(game);
  if (sight.relicCount < Math.min(MOST_RELIC_SLOTS, sight.level))
    return edit({ kind: 'grantRelic', id: RELICS.ids[sight.relicCount] });
  const command = novice(game);
  const isSafe = sight.turn <= TURNS_PER_FIGHT && game.preview(command)?.outcome !== 'lost';
  return isSafe ? command : edit({ kind: 'winFight' });
}

/** Stops at the first fight on or after `level`. */
export function runTo(level: number): RecordedRun {
  const game = new Game();
  const recording = startRecording({ seed: SEED });
  game.startQuietly(recording.options);
  while (game.sight.level < level || game.sight.phase !== 'fight') {
    const command = pampered(game);
    recording.commands.push(command);
    game.submitQuietly(command);
  }
  return { game, recording };
}

function fullProfile(deepest: Game): Profile {
  // An edited run leaves no record.
  const profile = abandonRun(newProfile(), { ...deepest.view(), edited: false }, '2031-05-17T12:00:00.000Z');
  const history = Array.from({ length: MOST_RUNS_KEPT }, (_, run) => ({ ...profile.history[0], seed: `run ${run}` }));
  return readProfile({ ...profile, history, relicsMet: RELICS.ids, creaturesMet: CREATURES.ids });
}

/** A newcomer on her first floor, and a veteran as deep as a run goes. */
export function careers(): Career[] {
  const deepest = runTo(DEEPEST_LEVEL);
  return [
    { name: 'Floor 1', ...runTo(5), profile: newProfile() },
    { name: `Level ${DEEPEST_LEVEL}`, ...deepest, profile: fullProfile(deepest.game) },
  ];
}

export function describeCareer({ name, game: { sight }, recording, profile }: Career): string {
  const run = `${recording.commands.length} commands, ${sight.relicCount} relics, ${sight.deckSize} cards`;
  return `${name}: ${run} and ${profile.history.length} runs of history.`;
}
