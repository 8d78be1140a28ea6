// The search bot against its targets.
import { register } from 'node:module';
import { createRandom } from '../dist/index.js';
import { createInlayBot } from '../dist/inlay-bots.js';
import { createSearchBot } from '../dist/search.js';
import { fourInARow, fourInARowSearch, peerBot } from './four-in-a-row.mjs';
import { perfectPlayer, ticTacToe, ticTacToeSearch } from './perfect-play.mjs';
import { cpuMs, playMatch, share } from './search-match.mjs';

register('../dist/typescript-hooks.js', import.meta.url);

const ROUNDS = 10;
/** Student's t for a 95% interval from ten rounds. */
const T = 2.262;
/** The peer needs about this long to try each of its seven moves a few times. */
const MS_A_MOVE = 50;

const searcher = (game, search, iterations) => (seed) =>
  createSearchBot(game, { ...search, iterations, seed });
const opening = { request: fourInARow.request(fourInARow.setup()), view: fourInARow.setup() };

async function playoutsPerSecond(botOf, iterations, seed, prompt = opening) {
  const started = cpuMs();
  await botOf(iterations)(seed).getActionAsync(prompt);
  return (1000 * iterations) / (cpuMs() - started);
}

/** The search's rate on some four-in-a-row, and the peer's. */
export async function playoutRates(game = fourInARow, search = fourInARowSearch) {
  const ours = (iterations) => searcher(game, search, iterations);
  const prompt = { request: game.request(game.setup()), view: game.view(game.setup(), 0) };
  const rounds = [];
  for (let round = -2; round < ROUNDS; round++) {
    const peer = await playoutsPerSecond(peerBot, 300, round);
    const own = await playoutsPerSecond(ours, 30_000, round, prompt);
    if (round >= 0) rounds.push({ peer, own, ratio: own / peer });
  }
  const mean = (name) => rounds.reduce((sum, round) => sum + round[name], 0) / ROUNDS;
  const squares = rounds.reduce((sum, { ratio }) => sum + (ratio - mean('ratio')) ** 2, 0);
  const margin = T * Math.sqrt(squares / (ROUNDS - 1) / ROUNDS);
  return { peer: mean('peer'), own: mean('own'), ratio: mean('ratio'), margin };
}

function print(name, { games, points, wins, losses, msPerMove }, figure, target) {
  const times = msPerMove.map((ms) => ms.toFixed(0)).join(' against ');
  const shown = share({ points, wins, losses }[figure], games);
  console.log(`${name}: ${figure} ${shown} in ${games} games, target ${target}; ${times} CPU ms a move`);
}

/** The parts that take seconds, and run with the rest of the benchmark. */
export const QUICK = {
  async playouts() {
    const { peer, own, ratio, margin } = await playoutRates();
    const range = `${Math.round(ratio - margin)}–${Math.round(ratio + margin)}`;
    console.log(
      `Four-in-a-row: ${Math.round(own)} playouts a CPU second against MCTSBot's ${Math.round(peer)}, ` +
        `${Math.round(ratio)}× (${range}), target 100×`,
    );
  },

  async 'tic-tac-toe'(games = 200) {
    const bots = [searcher(ticTacToe, ticTacToeSearch, 2000), perfectPlayer()];
    print(
      'Tic-tac-toe against perfect play',
      await playMatch(ticTacToe, () => null, bots, games),
      'losses',
      'none',
    );
  },

  async windowbox(games = 200) {
    const { game, search } = await import('../dist/template/src/rules.ts');
    const chance = (seed) => {
      const random = createRandom(seed);
      return { getActionAsync: async ({ view }) => game.sampleMove(view, random) };
    };
    const bots = [searcher(game, search, search.levels.medium.iterations), chance];
    const setup = (seed) => ({ players: 2, seed });
    print('Windowbox against random play', await playMatch(game, setup, bots, games), 'wins', '75%');
  },
};

/** The parts that take minutes, and run only with `npm run bench:search`. */
export const SLOW = {
  // Each gets the iterations that it makes in the same CPU time, so that a busy machine favours neither.
  async 'four-in-a-row'(games = 200) {
    const { peer, own } = await playoutRates();
    const iterationsAt = (rate) => Math.round((rate * MS_A_MOVE) / 1000);
    const bots = [searcher(fourInARow, fourInARowSearch, iterationsAt(own)), peerBot(iterationsAt(peer))];
    const name = `Four-in-a-row, ${iterationsAt(own)} iterations against MCTSBot's ${iterationsAt(peer)}`;
    print(name, await playMatch(fourInARow, () => null, bots, games), 'points', '90%');
  },

  async inlay(games = 60, iterations = 200) {
    const { game, setup, search } = await import('../docs/inlay-search.ts');
    const bots = [searcher(game, search, iterations), (seed) => createInlayBot({ level: 'easy', seed })];
    const name = `Inlay, ${iterations} iterations against easy`;
    print(name, await playMatch(game, setup, bots, games), 'wins', '70%');
  },
};
