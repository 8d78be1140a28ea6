// The rules kit against its targets, each beside the same game written by hand.
import { register } from 'node:module';
import { createRandom, GameActionProcessor, GameSessionManager } from '../dist/index.js';
import { kitFourInARow, kitPassing } from './kit-games.mjs';
import { median, race, ratioOf } from './measure.mjs';
import { cpuMs } from './search-match.mjs';
import { playoutRates } from './search.mjs';

register('../dist/typescript-hooks.js', import.meta.url);
const gallery = (name) => import(`../packages/gallery/src/${name}/rules.ts`);

const BATCH = 200;
const ratioText = ({ median: middle, low, high }) =>
  `${middle.toFixed(2)}× (${low.toFixed(2)}–${high.toFixed(2)})`;

/** Plays a batch of moves of the passing game, from after its first `skipped`. */
function passingWorkload(cards, skipped) {
  const { game } = kitPassing(cards);
  const play = (processor, moves) => {
    for (let move = 0; move < moves; move++) {
      const { hand } = game.view(processor.state, processor.request.seat).mine;
      if (!processor.process({ type: 'pass', card: hand[move % hand.length] }).ok)
        throw new Error('A move was refused.');
    }
    return moves;
  };
  const opening = new GameActionProcessor(game, game.setup());
  play(opening, skipped);
  return () => play(new GameActionProcessor(game, opening.state), BATCH);
}

const randomPlayer = (game, seed) => {
  const random = createRandom(seed);
  return { getActionAsync: async ({ view }) => game.sampleMove(view, random) };
};

/** The parts that take seconds, and run with the rest of the benchmark. */
export const QUICK_KIT = {
  async 'kit-playouts'() {
    const { game, search } = kitFourInARow();
    const { peer, own, ratio, margin } = await playoutRates(game, search);
    const range = `${Math.round(ratio - margin)}–${Math.round(ratio + margin)}`;
    console.log(
      `Four-in-a-row with the kit: ${Math.round(own)} playouts a CPU second against MCTSBot's ${Math.round(peer)}, ` +
        `${Math.round(ratio)}× (${range}), target 30×`,
    );
  },

  async 'kit-growth'() {
    const rates = await race({
      few: passingWorkload(50, 1000),
      many: passingWorkload(500, 1000),
      late: passingWorkload(50, 100_000),
    });
    console.log(`A face-down move among 50 cards: ${(1e6 / median(rates.few)).toFixed(1)} µs`);
    console.log(`  among 500: ${ratioText(ratioOf(rates.few, rates.many))}, target 10×`);
    console.log(`  after 100,000 moves in place of 1,000: ${ratioText(ratioOf(rates.few, rates.late))}`);
  },
};

/** The parts that take minutes, and run only with `npm run bench:search`. */
export const SLOW_KIT = {
  // The bot takes each seat in turn, and the cards go each way in turn.
  async hearts(hands = 400) {
    const { game, search, CARDS } = await gallery('hearts');
    const started = cpuMs();
    const points = [];
    for (let seed = 0; seed < hands; seed++) {
      const cards = createRandom(seed).shuffle(CARDS);
      const setup = {
        hands: [0, 1, 2, 3].map((seat) => cards.slice(13 * seat, 13 * seat + 13)),
        pass: (seed >> 2) % 4,
      };
      const players = [0, 1, 2, 3].map((seat) =>
        seat === seed % 4 ? search.createBot('medium', seed) : randomPlayer(game, 4 * seed + seat),
      );
      points.push(-(await new GameSessionManager({ game, setup, players }).run()).scores[seed % 4]);
    }
    const mean = points.reduce((sum, taken) => sum + taken) / hands;
    const margin =
      1.96 * Math.sqrt(points.reduce((sum, taken) => sum + (taken - mean) ** 2, 0) / (hands - 1) / hands);
    console.log(
      `Hearts, medium against random play: ${mean.toFixed(2)} ± ${margin.toFixed(2)} points a hand in ${hands} hands, ` +
        `target 3; ${Math.round((cpuMs() - started) / hands)} CPU ms a hand`,
    );
  },

  // A stall or an illegal move ends it with an error.
  async trading(games = 200) {
    const { game, search } = await gallery('trading');
    const counts = {};
    let turns = 0;
    for (let seed = 0; seed < games; seed++) {
      const players = Array.from({ length: 3 + (seed % 2) }, (_, seat) =>
        search.createBot('easy', 4 * seed + seat),
      );
      const session = new GameSessionManager({ game, setup: { seed, players: players.length }, players });
      session.refusals$.subscribe(({ lostRace }) => lostRace || session.abort());
      session.state$.subscribe(({ moveCount }) => moveCount < 2000 || session.abort());
      await session.run();
      turns += session.view(0).turn;
      for (const { type } of session.record.moves) counts[type] = (counts[type] ?? 0) + 1;
    }
    const perGame = Object.entries(counts).map(([type, count]) => `${type} ${(count / games).toFixed(1)}`);
    console.log(
      `The trading game: easy bots ended ${games} games, in ${Math.round(turns / games)} turns each. A game has ${perGame.join(', ')}.`,
    );
  },
};
