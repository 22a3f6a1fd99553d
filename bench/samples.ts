export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((one, other) => one - other)[Math.floor(samples.length / 2)];
}

export async function medianOf(count: number, sample: (index: number) => number | Promise<number>): Promise<number> {
  const samples: number[] = [];
  for (let index = 0; index < count; index++) samples.push(await sample(index));
  return median(samples);
}
