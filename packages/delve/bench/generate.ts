// npx tsx packages/delve/bench/generate.ts
import { generateDungeon, type ConnectionStyle } from '../src/index.js';

const SMALL = { width: 64, height: 56 };
const LARGE = { width: 200, height: 179 };
const ROUNDS = 9;
const SEEDS = 10;

/** CPU time, so that other work on the machine does not count. */
function millisecondsEach(
  size: typeof SMALL,
  connection: ConnectionStyle,
  first: number,
  count: number,
): number {
  const start = process.cpuUsage();
  for (let seed = first; seed < first + count; seed++) generateDungeon({ ...size, connection, seed });
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / count;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!;
const rounded = (value: number): number => Math.round(value * 10) / 10;

const rows = (['winding', 'corridors'] as const).map((connection) => {
  // The sizes take turns and cover the same area, so both meet the same compiler and collector.
  const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
    small: millisecondsEach(SMALL, connection, round * SEEDS * 10, SEEDS * 10),
    large: millisecondsEach(LARGE, connection, round * SEEDS, SEEDS),
  }));
  return {
    connection,
    '64 × 56, ms': rounded(median(rounds.map(({ small }) => small))),
    '200 × 179, ms': rounded(median(rounds.map(({ large }) => large))),
    'ratio at ten times the area': rounded(median(rounds.map(({ small, large }) => large / small))),
  };
});
console.table(rows);
