import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  advance(runs: number): void;
  close(): void;
}

/** On standard error, and only if that is a terminal. */
export function showProgress(total: number): Progress {
  const bar = new SingleBar(
    {
      format: '{bar} {percentage}%  {value} of {total} runs, {eta_formatted} left',
      barsize: 30,
      etaBuffer: 200,
      clearOnComplete: true,
      // The default switches the terminal's wrapping off, and a killed process would leave it so.
      linewrap: true,
    },
    Presets.shades_classic,
  );
  bar.start(total, 0);
  return { advance: (runs) => bar.increment(runs), close: () => bar.stop() };
}
