import { evaluateCardCodes } from 'phe';
import { ACTIONS, Game, playScenario } from '../src/game/index.ts';
import { novice } from '../src/lab/novice.ts';
import { playRun } from '../src/lab/play-run.ts';
import { SELECTIONS } from '../src/rules/poker.ts';
import { measure, type Workload, workload } from './measure.ts';
import { figure, type Table, verdict } from './report.ts';

const FIVE_RELICS = ['sigbin_heart', 'kapres_cigar', 'babaylans_talisman', 'bungisngis_grin', 'duwende_charm'];
const FIGHTS = 64;
const FIVE_CARD_SELECTIONS = SELECTIONS[8].filter((cards) => cards.toString(2).replaceAll('0', '').length === 5);

const fights = Array.from({ length: FIGHTS }, (_, index) => {
  const game = new Game();
  playScenario(game, { seed: `bench ${index}`, level: 35, hero: { relics: FIVE_RELICS } });
  return game;
});

/** The very hands that the game scores below. A face is already the code that phe gives the same card. */
const pheHands = fights.flatMap(({ sight }) =>
  FIVE_CARD_SELECTIONS.map((cards) =>
    Array.from({ length: sight.handSize }, (_, position) => position)
      .filter((position) => cards & (1 << position))
      .map((position) => sight.faceInHand(position)),
  ),
);

const yardstick = workload('phe ranks five cards', (digest) => {
  for (const hand of pheHands) digest.value += evaluateCardCodes(hand);
  return pheHands.length;
});

const scoring = workload('Score a hand with five relics', (digest) => {
  for (const { appraiser } of fights)
    for (const cards of FIVE_CARD_SELECTIONS) digest.value += appraiser.total(cards, 'attack');
  return pheHands.length;
});

const bestPlay = workload('Best play of 8 cards, 3 actions', (digest) => {
  for (const { appraiser } of fights) {
    const best = appraiser.bestPlays();
    for (const action of ACTIONS) digest.value += best[action].total;
  }
  return FIGHTS;
});

const spare = new Game();

const wholeRuns = workload('Commands in whole runs (novice)', (digest) => {
  let commands = 0;
  for (let run = 0; run < 100; run++) {
    spare.startQuietly({ seed: `bench ${run}` });
    commands += playRun(spare, novice);
    digest.value += spare.sight.level;
  }
  return commands;
});

const copying = workload('Copy a fight', (digest) => {
  for (let round = 0; round < 50; round++)
    for (const fight of fights) digest.value += spare.copy(fight).sight.faceInHand(0);
  return 50 * FIGHTS;
});

/** Each target is a rate, given phe's. */
const TARGETS: [Workload, string, (phe: number) => number][] = [
  [scoring, '0.3 × phe', (phe) => 0.3 * phe],
  [bestPlay, 'phe ÷ 1,000', (phe) => phe / 1000],
  [wholeRuns, 'phe ÷ 23', (phe) => phe / 23],
  [copying, '250 ns', () => 1e9 / 250],
];

export function benchEngine(): Table {
  const workloads = [yardstick, ...TARGETS.map(([each]) => each)];
  const rates = measure(workloads);
  const rows = workloads.map((each, index) => {
    const [, target = '', rateFor] = TARGETS[index - 1] ?? [];
    const share = rateFor && rates[index] / rateFor(rates[0]);
    const judgement = share ? [target, `${share.toFixed(2)}×`, verdict(share >= 1)] : ['', '', ''];
    return [each.name, figure(rates[index]), figure(1e9 / rates[index], 'ns'), String(each.checksum()), ...judgement];
  });
  return { title: 'Engine', columns: ['Work', 'Per second', 'Each', 'Checksum', 'Target', 'Of target', 'Holds'], rows };
}
