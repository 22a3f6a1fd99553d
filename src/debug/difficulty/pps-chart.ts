import { effect } from '@preact/signals';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { HIGHEST_PPS, TIER_IDS } from '../../game/index.ts';
import { liveView } from '../live-game.ts';
import { ppsHistory } from './pps-history.ts';

const TIER_COLOURS = ['#27415c', '#2b4a33', '#574420', '#5c2622'];
const LABEL_COLOUR = '#c7b39a';
const AXIS = {
  stroke: LABEL_COLOUR,
  font: '10px sans-serif',
  size: 20,
  gap: 2,
  ticks: { show: false },
  grid: { show: false },
  space: 18,
};

function drawTierBands(chart: uPlot): void {
  const { ctx, bbox } = chart;
  const heightOf = (pps: number): number => chart.valToPos(pps, 'y', true);
  liveView.peek()?.difficulty.thresholds.forEach((highest, tier, thresholds) => {
    const bottom = heightOf(thresholds[tier - 1] ?? 0);
    ctx.fillStyle = TIER_COLOURS[tier];
    ctx.fillRect(bbox.left, heightOf(highest), bbox.width, bottom - heightOf(highest));
    Object.assign(ctx, { fillStyle: LABEL_COLOUR, textAlign: 'left', textBaseline: 'bottom' });
    ctx.fillText(TIER_IDS[tier], bbox.left + 4, bottom - 2);
  });
}

/** Keeps the PPS history drawn over the tier bands. Returns a function that stops it. */
export function drawPpsChart(element: HTMLElement): () => void {
  const chart = new uPlot(
    {
      width: element.clientWidth,
      height: element.clientHeight,
      padding: [8, 8, 0, 0],
      legend: { show: false },
      scales: { x: { time: false, range: (_, __, last) => [0, Math.max(1, last)] }, y: { range: [0, HIGHEST_PPS] } },
      axes: [
        { ...AXIS, incrs: [1, 2, 5, 10, 20, 50, 100] },
        { ...AXIS, incrs: [1] },
      ],
      series: [{}, { stroke: '#fff0c8', width: 2 }],
      hooks: { drawAxes: [drawTierBands] },
    },
    [[], []],
    element,
  );
  const stop = effect(() => {
    // Edited thresholds arrive with a new view, and move the bands.
    if (liveView.value) chart.setData([ppsHistory.value.map((_, fight) => fight), [...ppsHistory.value]]);
  });
  return () => {
    stop();
    chart.destroy();
  };
}
