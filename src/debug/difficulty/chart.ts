import { computed, effect } from '@preact/signals';
import { LineChart } from 'echarts/charts';
import { GridComponent, MarkAreaComponent, TooltipComponent } from 'echarts/components';
import { type EChartsCoreOption, init, use } from 'echarts/core';
import { CanvasRenderer } from 'echarts/renderers';
import { HIGHEST_PPS, TIER_IDS } from '../../game/index.ts';
import { liveView } from '../live-game.ts';
import { ppsHistory } from './history.ts';

use([LineChart, GridComponent, MarkAreaComponent, TooltipComponent, CanvasRenderer]);

const TIER_COLOURS = ['#27415c', '#2b4a33', '#574420', '#5c2622'];
const LABEL = { color: '#c7b39a', fontSize: 10 };

function optionsFor(history: readonly number[], thresholds: readonly number[]): EChartsCoreOption {
  const bands = thresholds.map((highest, tier) => [
    { name: TIER_IDS[tier], yAxis: thresholds[tier - 1] ?? 0, itemStyle: { color: TIER_COLOURS[tier] } },
    { yAxis: highest },
  ]);
  return {
    animation: false,
    grid: { top: 8, right: 8, bottom: 20, left: 20 },
    // The HTML tooltip has inline styles, which the content security policy refuses.
    tooltip: { trigger: 'axis', renderMode: 'richText', confine: true },
    xAxis: { type: 'category', boundaryGap: false, axisLabel: LABEL, data: history.map((_, index) => index) },
    yAxis: { min: 0, max: HIGHEST_PPS, axisLabel: LABEL, splitLine: { show: false } },
    series: {
      name: 'PPS',
      type: 'line',
      data: history,
      color: '#fff0c8',
      markArea: { silent: true, z: 0, label: { ...LABEL, position: 'insideBottomLeft' }, data: bands },
    },
  };
}

/** Keeps the PPS history drawn over the tier bands. Returns a function that stops it. */
export function drawPpsChart(element: HTMLElement): () => void {
  const chart = init(element);
  // As text, so that the many steps which leave the thresholds alone do not redraw the chart.
  const thresholds = computed(() => JSON.stringify(liveView.value?.difficulty.thresholds ?? []));
  const stop = effect(() => chart.setOption(optionsFor(ppsHistory.value, JSON.parse(thresholds.value))));
  return () => {
    stop();
    chart.dispose();
  };
}
