export interface Workload {
  readonly name: string;
  /** Does one batch, and returns how many operations that was. */
  batch(): number;
  /** A digest of the first batch's results, which shows that the work was done and has not changed. */
  checksum(): number;
}

/** The first two go on compiling, and a shared machine changes its pace every few. */
const ROUNDS = 27;
const ROUND_MS = 120;

function rateOf(workload: Workload): number {
  const start = performance.now();
  let operations = 0;
  while (performance.now() - start < ROUND_MS) operations += workload.batch();
  return (1000 * operations) / (performance.now() - start);
}

/** Operations a second for each workload: the best of several rounds, taken in turn so that all share the same noise. */
export function measure(workloads: readonly Workload[]): number[] {
  const best = workloads.map(() => 0);
  for (let round = 0; round < ROUNDS; round++) {
    workloads.forEach((workload, index) => {
      best[index] = Math.max(best[index], rateOf(workload));
    });
  }
  return best;
}

/** `work` returns its operation count and adds its results to the digest. */
export function workload(name: string, work: (digest: Digest) => number): Workload {
  return {
    name,
    batch: () => work({ value: 0 }),
    checksum() {
      const digest = { value: 0 };
      work(digest);
      return digest.value;
    },
  };
}

export interface Digest {
  value: number;
}
