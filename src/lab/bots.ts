import { type Command, type Game, type Good, LEVELS_PER_FLOOR, randomBelow, seedStreams } from '../game/index.ts';
import { sandbagging, stalling } from './fighting/exploits.ts';
import { instinct } from './fighting/instinct.ts';
import { deliberate, type Effort } from './fighting/tactics.ts';
import { novice } from './novice.ts';
import type { Bot } from './play-run.ts';
import { player, type Style } from './player.ts';

const whim = new Int32Array(1);

/** Its dice come from what is on the table, so that a run of it repeats like any other. */
function random(game: Game): Command {
  const { level, turn, hp, ginto, damageDealt } = game.sight;
  const commands = game.legalCommands();
  seedStreams(whim, `${level} ${turn} ${hp} ${ginto} ${damageDealt} ${commands.length} ${game.sight.faceInHand(0)}`);
  return commands[randomBelow(whim, 0, commands.length)];
}

/** By instinct, having first emptied every bottle but the healing ones at a boss. */
function fightCasually(game: Game): Command {
  const { sight } = game;
  for (let slot = 0; sight.room === 'boss' && slot < sight.potionCount; slot++) {
    const use: Command = { kind: 'potion', slot };
    if (sight.potion(slot).kind !== 'healing' && game.whyIllegal(use) === null) return use;
  }
  return instinct(game);
}

const EXPERT_EFFORT: Effort = { draws: 8, futuresPerRound: 2 };

const CASUAL: Style = { fight: fightCasually, rowsAhead: 1, bouts: 2, haggles: false, wants: () => true };

const EXPERT: Style = {
  fight: (game) => deliberate(game, EXPERT_EFFORT),
  rowsAhead: LEVELS_PER_FLOOR,
  bouts: 4,
  haggles: true,
  wants: () => true,
};

function buildsNothing({ kind, effects }: Good): boolean {
  return kind === 'potion' || (kind === 'boon' && effects.every((effect) => effect.kind !== 'master'));
}

/** Each is a pure function of what a player can see, so any of them can take over a game at any point. */
export const BOTS = {
  random,
  novice,
  casual: player(CASUAL),
  expert: player(EXPERT),
  staller: player({ ...EXPERT, fight: stalling(EXPERT.fight) }),
  sandbagger: player({ ...EXPERT, fight: sandbagging(EXPERT.fight) }),
  /** The expert with no build: it takes no relics, mastery or deck changes. */
  ascetic: player({ ...EXPERT, haggles: false, wants: buildsNothing }),
} as const satisfies Record<string, Bot>;

export type BotId = keyof typeof BOTS;
export const BOT_IDS = Object.keys(BOTS) as BotId[];
