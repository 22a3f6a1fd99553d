import { expose } from 'comlink';
import { Game, loadRun, type SavedRun } from '../../game/index.ts';
import { type Hint, hintFor } from '../../lab/hint.ts';
import { type DiscardOdds, discardOdds } from '../../lab/odds.ts';
import { storyOf } from '../review/story.ts';
import { turningPointsOf } from '../review/turning-points.ts';

const game = new Game();

/** Thinking that would stall the page. Each question brings the run with it, so the worker remembers nothing. */
const advisor = {
  hint: (run: SavedRun): Hint | null => hintFor(loadRun(run, game)),
  odds: (run: SavedRun, cards: number): DiscardOdds => discardOdds(loadRun(run, game), cards),
  story: storyOf,
  turningPoints: turningPointsOf,
};

export type Advisor = typeof advisor;

expose(advisor);
