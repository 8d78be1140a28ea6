import { GameActionProcessor } from '../dist/index.js';

const Z = 1.96;

export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A share with Wilson's 95% interval. */
export function share(hits, trials) {
  const centre = (hits + (Z * Z) / 2) / (trials + Z * Z);
  const margin = (Z * Math.sqrt((hits * (trials - hits)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  const percent = (value) => Math.abs(100 * value).toFixed(1);
  return `${percent(hits / trials)}% (${percent(centre - margin)}–${percent(centre + margin)})`;
}

/** Two bots, each made from a seed, play with seats alternated. The results are the first one's; a draw is half a point. */
export async function playMatch(game, setup, makers, games) {
  const spent = makers.map(() => ({ ms: 0, moves: 0 }));
  let [wins, losses] = [0, 0];
  for (let seed = 1; seed <= games; seed++) {
    const bots = makers.map((make) => make(seed));
    const botAt = (seat) => (seat + seed) % 2;
    const processor = new GameActionProcessor(game, game.setup(setup(seed)));
    while (processor.request) {
      const bot = botAt(processor.request.seat);
      const started = cpuMs();
      const move = await processor.ask(bots[bot]);
      spent[bot].ms += cpuMs() - started;
      spent[bot].moves++;
      const played = processor.process(move);
      if (!played.ok) throw new Error(`A bot's move is refused: ${played.message}`);
    }
    const { winners } = game.outcome(processor.state);
    if (winners.length === 1 && botAt(winners[0]) === 0) wins++;
    else if (winners.length === 1) losses++;
  }
  const points = wins + (games - wins - losses) / 2;
  return { games, wins, losses, points, msPerMove: spent.map(({ ms, moves }) => ms / moves) };
}
