// Fits the review's forecast to real final scores by least squares, and prints CORRECTIONS for src/review/forecast.ts.
// Usage: npx tsx packages/inlay/tuning/review-fit.ts [--games N] [--seed N]
import { parseArgs } from 'node:util';
import { createRandom } from '@turnsmith/core';
import type { RecipeBook } from '../src/bots/recipes.js';
import { SOLO_LEVELS } from '../src/index.js';
import { outlooksOf } from '../src/review/forecast.js';
import { watch } from '../src/review/turns.js';
import { botGame, LEVELS } from './review-games.js';

const PLAYER_COUNTS = [1, 2, 2, 1, 2, 3, 2, 1, 2, 4];

const { values } = parseArgs({
  options: { games: { type: 'string', default: '120' }, seed: { type: 'string', default: '1' } },
});
const random = createRandom(Number(values.seed));
const book: RecipeBook = new Map();

/** Each row is the signs, and then what they should add up to. */
function leastSquares(rows: readonly number[][]): number[] {
  const dot = (a: number, b: number): number => rows.reduce((sum, row) => sum + row[a]! * row[b]!, 0);
  const columns = rows[0]!.map((_, column) => column);
  // The small term on the diagonal gives 0 to a sign that never varies, as a lead does not in the solo game.
  const system = columns.slice(0, -1).map((a) => columns.map((b) => dot(a, b) + (a === b ? 1e-6 : 0)));
  system.forEach((pivot, at) => {
    for (const row of system) {
      const factor = row === pivot ? 0 : row[at]! / pivot[at]!;
      for (const column of columns) row[column]! -= factor * pivot[column]!;
    }
  });
  return system.map((row, at) => Number((row.at(-1)! / row[at]!).toPrecision(3)));
}

const rows = { solo: [] as number[][], rivals: [] as number[][] };
for (let game = 0; game < Number(values.games); game++) {
  const players = PLAYER_COUNTS[game % PLAYER_COUNTS.length]!;
  const setup = { players, seed: Number(values.seed) + game, level: random.pick(SOLO_LEVELS) };
  const { stages } = watch(
    botGame(
      setup,
      Array.from({ length: players }, () => random.pick(LEVELS)),
    ),
  );
  const final = stages.at(-1)!.table.players;
  for (const { table } of stages.filter((_, index) => players < 3 || index % 2 === 0)) {
    outlooksOf(table, book).forEach(({ prospects, signs }, seat) => {
      rows[players === 1 ? 'solo' : 'rivals'].push([...signs, final[seat]!.score - prospects]);
    });
  }
}
console.log({ solo: leastSquares(rows.solo), rivals: leastSquares(rows.rivals) });
