import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { HIGHEST_PPS } from '../../game/index.ts';
import type { LevelPoint } from './story.ts';

const HEIGHT_IN_REM = 11;

/** Health is the filled line and difficulty the dashed one, so neither is told by colour alone. Returns its clean-up. */
export function drawChart(host: HTMLElement, levels: readonly LevelPoint[]): () => void {
  const style = getComputedStyle(host);
  const colour = (name: string): string => style.getPropertyValue(name);
  const em = Number.parseFloat(style.fontSize);
  const size = (): { width: number; height: number } => ({
    width: host.clientWidth,
    height: HEIGHT_IN_REM * em,
  });
  const axis = { font: `${style.fontSize} ${style.fontFamily}`, grid: { stroke: '#ffffff12' }, ticks: { show: false } };
  const chart = new uPlot(
    {
      ...size(),
      cursor: { show: false },
      legend: { show: false },
      scales: { x: { time: false }, health: { range: [0, 100] }, pps: { range: [0, HIGHEST_PPS] } },
      axes: [
        { ...axis, stroke: colour('--muted'), incrs: [1, 2, 5, 10, 20, 50, 100], size: 2 * em },
        {
          ...axis,
          scale: 'health',
          size: 3 * em,
          incrs: [25, 50],
          stroke: colour('--good'),
          values: (_, ticks) => ticks.map((tick) => `${tick}%`),
        },
        {
          ...axis,
          scale: 'pps',
          stroke: colour('--gold'),
          side: 1,
          grid: { show: false },
          incrs: [1],
          size: 2 * em,
          space: 15,
        },
      ],
      series: [
        {},
        { scale: 'health', stroke: colour('--good'), fill: '#a6e39a22', width: 2 },
        { scale: 'pps', stroke: colour('--gold'), dash: [6, 4], width: 2, points: { show: false } },
      ],
    },
    [levels.map(({ level }) => level), levels.map(({ health }) => 100 * health), levels.map(({ pps }) => pps)],
    host,
  );
  const resizes = new ResizeObserver(() => chart.setSize(size()));
  resizes.observe(host);
  return () => {
    resizes.disconnect();
    chart.destroy();
  };
}
