import { BarChart, CustomChart, LineChart } from 'echarts/charts';
import { GridComponent, MarkAreaComponent, MarkLineComponent } from 'echarts/components';
import { type EChartsCoreOption, init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import type { Format } from '../wording.ts';
import { colour } from './palette.ts';

use([BarChart, CustomChart, LineChart, GridComponent, MarkAreaComponent, MarkLineComponent, SVGRenderer]);

/** A phone's width, so that text is never scaled down by much. Wider screens set several charts abreast. */
const WIDTH = 360;
const LABEL = { color: colour('muted'), fontSize: 13, fontFamily: 'Alegreya Sans, sans-serif' };
const AXIS = {
  axisLine: { lineStyle: { color: colour('edge') }, onZero: false },
  axisTick: { show: false },
  nameTextStyle: LABEL,
  nameLocation: 'middle',
  nameGap: 26,
};

export function valueAxis(format: Format, more: object = {}): object {
  const splitLine = { lineStyle: { color: colour('edge'), opacity: 0.35 } };
  return { ...AXIS, splitLine, splitNumber: 4, axisLabel: { ...LABEL, formatter: format, hideOverlap: true }, ...more };
}

export function categoryAxis(
  names: readonly string[],
  more: object = {},
  isLabelled = (_index: number): boolean => true,
): object {
  const axisLabel = { ...LABEL, interval: isLabelled, width: 130, overflow: 'truncate' };
  return { ...AXIS, type: 'category', data: names, axisLabel, ...more };
}

export function valueLabel(format: Format): object {
  return { ...LABEL, show: true, position: 'right', formatter: ({ value }: { value: number }) => format(value) };
}

/** Returns SVG markup. */
export function draw(height: number, option: EChartsCoreOption): string {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width: WIDTH, height });
  chart.setOption({ animation: false, grid: { left: 4, right: 18, top: 10, bottom: 4, outerBounds: {} }, ...option });
  const svg = chart.renderToSVGString();
  chart.dispose();
  // The style sheet and the attributes serve hovering and a client script, and the report has neither.
  return svg.replace(/<style[\s\S]*<\/style>| (ecmeta_\w+|class)="[^"]*"/g, '');
}
