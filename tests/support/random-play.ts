import { RELICS } from '../../src/content/relics.ts';
import { ACTIONS, countBits, MODE_IDS } from '../../src/game/index.ts';
import { randomBelow, seedStreams } from '../../src/rules/random.ts';

export const FIXED_SEED = { seed: 20 };

/** Seeded dice of the test's own: `roll(6)` is 0 to 5. */
export function dice(seed) {
  const state = new Int32Array(1);
  seedStreams(state, `dice ${seed}`);
  return (sides) => randomBelow(state, 0, sides);
}

const pick = (roll, items) => items[roll(items.length)];
const debug = (edit) => ({ kind: 'debug', edit });

/** A third of these runs are plain. The rest start on any floor, in any mode, with random relics and difficulty. */
export function startAnywhere(game, seed, roll) {
  if (roll(3) === 0) {
    game.startQuietly({ seed });
    return;
  }
  game.startQuietly({ seed, mode: pick(roll, MODE_IDS), adaptive: roll(8) > 0 });
  const level = roll(10) === 0 ? 500 - roll(400) : 1 + roll(100);
  const edits = [
    ...Array.from({ length: roll(13) }, () => ({ kind: 'grantRelic', id: pick(roll, RELICS.ids) })),
    { kind: 'addGinto', amount: roll(200) },
    { kind: 'jump', level },
    { kind: 'setPps', pps: roll(51) / 10 },
  ];
  for (const command of edits.map(debug)) if (game.whyIllegal(command) === null) game.submitQuietly(command);
}

/** Listing a fight's thousand commands is slow, so most turns guess one instead. */
function guessInFight(game, roll) {
  const kind = roll(12);
  // Random hands win nothing on a deep floor, and what follows a win needs testing too.
  if (kind === 0) return debug({ kind: 'winFight' });
  if (kind === 1 && game.sight.potionCount > 0) return { kind: 'potion', slot: roll(game.sight.potionCount) };
  let cards = 1 + roll(2 ** game.sight.handSize - 1);
  while (countBits(cards) > 5) cards &= cards - 1;
  if (kind === 2) return { kind: 'discard', cards };
  return { kind: 'play', cards, action: kind < 7 ? pick(roll, ACTIONS) : 'attack', target: roll(3) || undefined };
}

/** Undefined at a dead end. */
export function randomCommand(game, roll) {
  for (let guesses = 0; game.sight.phase === 'fight' && guesses < 8; guesses++) {
    const command = guessInFight(game, roll);
    if (game.whyIllegal(command) === null) return command;
  }
  const legal = game.legalCommands();
  // By kind first, or the many ways to change a deck would crowd out everything else.
  const kind = pick(roll, [...new Set(legal.map((command) => command.kind))]);
  return pick(
    roll,
    legal.filter((command) => command.kind === kind),
  );
}

/** Yields each command of a random run. The caller submits it. */
export function* randomRun(game, seed, mostCommands) {
  const roll = dice(seed);
  startAnywhere(game, seed, roll);
  for (let count = 0; count < mostCommands && !game.isOver; count++) {
    const command = randomCommand(game, roll);
    if (command === undefined) throw new Error(`"${seed}" reached a dead end in phase ${game.sight.phase}.`);
    yield command;
  }
}
