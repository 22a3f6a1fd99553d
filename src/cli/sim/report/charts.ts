import type { CustomSeriesRenderItem } from 'echarts';
import { FLOORS } from '../../../content/floors.ts';
import { FINAL_LEVEL, LEVELS_PER_FLOOR } from '../../../game/index.ts';
import type { Estimate } from '../../../lab/sim/estimates.ts';
import type { Counts } from '../../../lab/sim/tally.ts';
import { decimal, type Format, percent } from '../wording.ts';
import { categoryAxis, draw, valueAxis, valueLabel } from './drawing.ts';
import { colour } from './palette.ts';

const HEIGHT = 230;
const ROW_HEIGHT = 24;
const AXIS_HEIGHT = 40;

export interface Series {
  readonly colour: string;
  /** From level 1 or floor 1. A null leaves a gap. */
  readonly values: readonly (number | null)[];
}

export interface Interval {
  readonly name: string;
  readonly colour: string;
  readonly estimate: Estimate | null;
}

const LEVEL_AXIS = valueAxis(decimal, { name: 'Level', min: 0, max: FINAL_LEVEL, interval: LEVELS_PER_FLOOR });
const FLOOR_AXIS = categoryAxis(
  FLOORS.map((_, index) => String(index + 1)),
  { name: 'Floor' },
);

function levelLine({ colour: color, values }: Series): object {
  return { type: 'line', color, symbol: 'none', data: values.map((value, index) => [index + 1, value]) };
}

export function linesByLevel(lines: readonly Series[], format: Format, max: number): string {
  return draw(HEIGHT, {
    xAxis: LEVEL_AXIS,
    yAxis: valueAxis(format, { min: 0, max, interval: max / 5 }),
    series: lines.map(levelLine),
  });
}

/** Layers that add up to the whole. */
export function sharesByLevel(layers: readonly Series[]): string {
  const series = layers.map(({ colour: color, values }) => ({
    type: 'bar',
    color,
    stack: 'shares',
    barWidth: '100%',
    data: values,
  }));
  const levels = Array.from({ length: FINAL_LEVEL }, (_, index) => String(index + 1));
  const xAxis = categoryAxis(levels, { name: 'Level' }, (index) => (index + 1) % LEVELS_PER_FLOOR === 0);
  return draw(HEIGHT * 0.75, { xAxis, yAxis: valueAxis(percent, { max: 1, interval: 0.5 }), series });
}

/** `target` is shaded behind the bars. */
export function barsByFloor(bars: readonly Series[], format: Format, target?: readonly [number, number]): string {
  const markArea = target && {
    itemStyle: { color: colour('good'), opacity: 0.18 },
    data: [target.map((yAxis) => ({ yAxis }))],
  };
  const highest = Math.max(...bars.flatMap(({ values }) => values.map(Number)));
  const series = bars.map(({ colour: color, values }) => ({ type: 'bar', color, data: values, barGap: '10%' }));
  return draw(HEIGHT, {
    xAxis: FLOOR_AXIS,
    yAxis: valueAxis(format, target && highest <= target[1] ? { max: target[1] + 2, interval: 2 } : {}),
    series: [...series, { type: 'line', data: [], markArea }],
  });
}

export function rankedBars(counts: Counts, color: string): string {
  const names = Object.keys(counts);
  return draw(names.length * ROW_HEIGHT + ROW_HEIGHT, {
    xAxis: { show: false, boundaryGap: [0, '12%'] },
    yAxis: categoryAxis(names, { inverse: true }),
    series: { type: 'bar', color, data: Object.values(counts), barWidth: 14, label: valueLabel(decimal) },
  });
}

/** A dot for each value, on a line that spans its confidence interval. */
export function intervals(rows: readonly Interval[], format: Format, range: object = {}): string {
  const renderItem: CustomSeriesRenderItem = (_, api) => {
    const row = Number(api.value(0));
    const [[x1, y], [x2], [cx]] = [1, 2, 3].map((dimension) => api.coord([api.value(dimension), row]));
    const paint = rows[row].colour;
    return {
      type: 'group',
      children: [
        { type: 'line', shape: { x1, x2, y1: y, y2: y }, style: { stroke: paint, lineWidth: 2, lineCap: 'round' } },
        { type: 'circle', shape: { cx, cy: y, r: 4.5 }, style: { fill: paint } },
      ],
    };
  };
  const data = rows.flatMap(({ estimate }, row) =>
    estimate ? [[row, estimate.low, estimate.high, estimate.value]] : [],
  );
  const zero = { symbol: 'none', label: { show: false }, lineStyle: { color: colour('brass') }, data: [{ xAxis: 0 }] };
  return draw(Math.max(HEIGHT * 0.75, rows.length * ROW_HEIGHT + AXIS_HEIGHT), {
    // On top, because a long list is read from there.
    xAxis: valueAxis(format, { position: 'top', ...range }),
    yAxis: categoryAxis(
      rows.map(({ name }) => name),
      { inverse: true },
    ),
    series: { type: 'custom', renderItem, data, encode: { y: 0, x: [1, 2, 3] }, markLine: zero },
  });
}
