import { chance, pick } from './numbers.ts';

/** The gong struck on each pulse of a bar, or null for a rest. */
type Bar = readonly (number | null)[];

const HIGHEST_GONG = 7;
/** A kulintang piece climbs the row of gongs and comes home again. One step a phrase. */
const ARCH = [0, 0, 1, 2, 1, 0];
const CADENCES = ['2.1.0...', '3.210...', '1.2.3...', '4.3.0...', '0.......'].map(readCell);
const EMPTY_BAR = readCell('........');

/** Endless four-bar phrases: a call, the call varied, an answer and a cadence. */
export function* improvise(cells: readonly string[], restChance: number): Generator<Bar, never> {
  const bars = cells.map(readCell);
  for (let phrase = 0; ; phrase++) {
    const stage = phrase % ARCH.length;
    // Each arch opens on the motto, so that a floor is known by ear.
    const call = shift(stage === 0 ? bars[0] : pick(bars), ARCH[stage]);
    yield call;
    yield vary(call);
    yield vary(shift(pick(bars), ARCH[stage]));
    yield pick(CADENCES);
    if (chance(restChance)) yield* [EMPTY_BAR, EMPTY_BAR];
  }
}

function readCell(cell: string): Bar {
  return [...cell].map((mark) => (mark === '.' ? null : Number(mark)));
}

function shift(bar: Bar, steps: number): Bar {
  return bar.map((gong) => (gong === null ? null : gong + steps));
}

/** Drops a note or moves it to a neighbouring gong, but keeps the first so that the cell is still recognised. */
function vary(bar: Bar): Bar {
  return bar.map((gong, pulse) => {
    if (gong === null || pulse === 0 || chance(0.7)) return gong;
    return chance(0.3) ? null : Math.min(Math.abs(gong + pick([-1, 1])), HIGHEST_GONG);
  });
}
