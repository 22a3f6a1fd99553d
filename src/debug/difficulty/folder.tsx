import type { GUI } from 'lil-gui';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type DifficultyView, formatFactor, HIGHEST_PPS, plural, SIGNAL_IDS } from '../../game/index.ts';
import { DIFFICULTY_RULES } from '../../rules/difficulty-rules.ts';
import { addFolder, addReadout } from '../dock/folders.ts';
import { watch } from '../dock/lifetime.ts';
import { type Row, Rows } from '../dock/rows.tsx';
import { attempt, reportFailure } from '../dock/status.ts';
import { applyEdit, liveView } from '../live-game.ts';
import { addConstants } from './constants.ts';
import { recordPpsHistory } from './pps-history.ts';
import { addSimulatedFights } from './simulated-fights.ts';

function PpsChart(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The charting library waits until it is looked at.
    const drawing = import('./pps-chart.ts').then(
      ({ drawPpsChart }) => ref.current && drawPpsChart(ref.current),
      reportFailure,
    );
    return () => void drawing.then((stop) => stop?.());
  }, []);
  return <div class="debug-chart" ref={ref} role="img" aria-label="PPS history" />;
}

function standingOf({ enabled, pps, tier, rules, calibrationFightsLeft }: DifficultyView): Row[] {
  const calibration = calibrationFightsLeft > 0 ? `, calibrating for ${plural(calibrationFightsLeft, 'fight')}` : '';
  const factors = (...values: number[]): string => values.map(formatFactor).join(', ');
  return [
    ['PPS', pps.toFixed(3)],
    ['tier', enabled ? tier + calibration : 'adjustment is off'],
    ['enemy HP, damage, AI', factors(rules.enemyHealth, rules.enemyDamage, rules.aiComplexity)],
    ['prices, Ginto', factors(rules.shopPrices, rules.ginto)],
  ];
}

function lastFightOf({ lastFight }: DifficultyView): Row[] {
  const signed = (value?: number): string => value?.toLocaleString('en', { signDisplay: 'exceptZero' }) ?? '–';
  const signals = SIGNAL_IDS.map((id): Row => [id, signed(lastFight?.components[id])]);
  return [...signals, ['weighted and clamped', signed(lastFight?.delta)]];
}

function Breakdown(): JSX.Element {
  const difficulty = liveView.value?.difficulty;
  if (!difficulty) return <p>No run is on screen. Anything below starts a practice one.</p>;
  return (
    <>
      <PpsChart />
      <Rows title="Now" rows={standingOf(difficulty)} />
      <Rows title="Last fight" rows={lastFightOf(difficulty)} />
    </>
  );
}

function addPpsSlider(folder: GUI): void {
  const draft = { pps: DIFFICULTY_RULES.startingPps };
  const slider = folder.add(draft, 'pps', 0, HIGHEST_PPS, 0.01).name('set PPS');
  slider.onFinishChange((pps: number) => attempt(() => applyEdit({ kind: 'setPps', pps })));
  watch(
    () => liveView.value?.difficulty.pps,
    (pps = DIFFICULTY_RULES.startingPps) => {
      draft.pps = pps;
      slider.updateDisplay();
    },
  );
}

export function addDifficulty(folder: GUI): void {
  recordPpsHistory();
  addReadout(folder, <Breakdown />);
  addPpsSlider(folder);
  addSimulatedFights(addFolder(folder, 'Simulated fights'));
  addConstants(addFolder(folder, 'Constants'));
}
