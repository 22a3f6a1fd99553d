import { type Command, type Game, Imagination } from '../game/index.ts';
import { travel } from './building/route.ts';
import { shop, type Taste } from './building/shopping.ts';
import { orAnythingLegal } from './fighting/instinct.ts';
import type { Bot } from './play-run.ts';

/** What tells one thinking bot from another. */
export interface Style extends Taste {
  readonly fight: Bot;
  /** How many rows of the map it looks down. */
  readonly rowsAhead: number;
}

const imagination = new Imagination();

/** Every thinking bot decides on this copy, so nothing hidden can sway it. */
export function asKnown(game: Game): Game {
  return imagination.recall(game);
}

/** One of each, if it can. */
function bossPotion({ sight }: Game): Command {
  let healing = 0;
  for (let slot = 0; slot < sight.potionCount; slot++) if (sight.potion(slot).kind === 'healing') healing++;
  return { kind: 'reward', potion: 2 * healing > sight.potionCount ? 'damage' : 'healing' };
}

function decide(game: Game, style: Style): Command {
  switch (game.sight.phase) {
    case 'fight':
      return style.fight(game);
    case 'map':
      return travel(game.sight, style.rowsAhead);
    case 'bossReward':
      return bossPotion(game);
    default:
      return shop(game, style);
  }
}

export function player(style: Style): Bot {
  return (game) => orAnythingLegal(game, decide(asKnown(game), style));
}
