import { type Command, formatNumber, formatPercent, type Game } from '../game/index.ts';
import { foresee } from './fighting/foresight.ts';
import { deliberate, type Effort } from './fighting/tactics.ts';
import { asKnown } from './player.ts';
import { reasonFor } from './reasons.ts';

const REVIEW_EFFORT: Effort = { draws: 24, futuresPerRound: 5 };
const FUTURES_COMPARED = 32;
/** Past the samples that chose the alternative, or it would be judged on the very luck that made it look good. */
const FIRST_FRESH_SAMPLE = 1000;
/** In health bars. Anything less is not worth a player's attention. */
const SMALLEST_REGRET = 0.02;
const NOTABLE_SURVIVAL = 0.05;

export interface Regret {
  better: Command;
  /** How much it would have helped, for ranking turns: 1 is a full health bar, and a life saved is about as much. */
  cost: number;
  /** The HP that it would have kept by the end of the fight, on average. */
  hpSaved: number;
  /** What it would have added to the chance of surviving the fight. */
  survivalGained: number;
  reason: string;
}

function benefit({ hpSaved, survivalGained }: Omit<Regret, 'reason'>): string {
  if (survivalGained >= NOTABLE_SURVIVAL)
    return `That adds about ${formatPercent(survivalGained)} to your chance to survive.`;
  return hpSaved > 0 ? `That saves about ${formatNumber(hpSaved)} HP.` : 'That leaves you better placed.';
}

/**
 * Judges the `command` about to be given in `game` against the expert's, by playing both out over the same imagined
 * draws: what really came next has no say. Null when nothing else was clearly better, and outside a fight.
 */
export function regretOf(game: Game, command: Command): Regret | null {
  if (game.sight.phase !== 'fight' || command.kind === 'debug' || game.whyIllegal(command) !== null) return null;
  const known = asKnown(game);
  const better = deliberate(known, REVIEW_EFFORT);
  let gains = 0;
  let squaredGains = 0;
  let health = 0;
  let lives = 0;
  for (let sample = FIRST_FRESH_SAMPLE; sample < FIRST_FRESH_SAMPLE + FUTURES_COMPARED; sample++) {
    const [chosen, other] = [foresee(known, command, sample), foresee(known, better, sample)];
    gains += other.worth - chosen.worth;
    squaredGains += (other.worth - chosen.worth) * (other.worth - chosen.worth);
    health += other.health - chosen.health;
    lives += Number(other.survives) - Number(chosen.survives);
  }
  const cost = gains / FUTURES_COMPARED;
  const standardError = Math.sqrt(Math.max(0, squaredGains / FUTURES_COMPARED - cost * cost) / FUTURES_COMPARED);
  if (cost < Math.max(SMALLEST_REGRET, 2 * standardError)) return null;

  const hpSaved = Math.round((known.sight.maxHp * health) / FUTURES_COMPARED);
  const regret = { better, cost, hpSaved, survivalGained: lives / FUTURES_COMPARED };
  return { ...regret, reason: `${reasonFor(known, better)} ${benefit(regret)}` };
}
