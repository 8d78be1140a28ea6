const ROUNDS = 9;
const SLICE_MS = 400;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

async function movesPerSecond(workload) {
  const start = performance.now();
  let moves = 0;
  while (performance.now() - start < SLICE_MS) moves += await workload();
  return (moves * 1000) / (performance.now() - start);
}

/**
 * Runs the workloads in turn, round after round, so that a busy moment slows them all alike.
 * Returns each one's rate in every round after a warm-up.
 */
export async function race(workloads) {
  const rates = Object.fromEntries(Object.keys(workloads).map((name) => [name, []]));
  for (let round = -2; round < ROUNDS; round++) {
    for (const [name, workload] of Object.entries(workloads)) {
      const rate = await movesPerSecond(workload);
      if (round >= 0) rates[name].push(rate);
    }
  }
  return rates;
}

/** The ratio of two workloads within each round. */
export function ratioOf(rates, baseline) {
  const ratios = rates.map((rate, round) => rate / baseline[round]);
  return { median: median(ratios), low: Math.min(...ratios), high: Math.max(...ratios) };
}
