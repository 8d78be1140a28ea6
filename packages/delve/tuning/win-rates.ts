// npx tsx packages/delve/tuning/win-rates.ts [GAMES] [FIRST_SEED]
import { delve } from '../src/index.js';
import { playOut, type PlayedOut } from './play-out.js';
import { careful, charger, hasty, type Script } from './players.js';

const [games = 200, firstSeed = 1] = process.argv.slice(2).map(Number);

const SCRIPTS: Record<string, Script> = {
  'charging, no chests': charger([]),
  'charging, takes lives': charger(['life']),
  'careful, no chests': careful([]),
  'careful, takes gold': careful(['gold']),
  'hasty, takes gold': hasty(['gold']),
  'hasty, takes lives': hasty(['life']),
  'hasty, takes strides': hasty(['stride', 'gold']),
  'hasty, takes light': hasty(['light', 'gold']),
};

function percentile(played: PlayedOut[], read: (game: PlayedOut) => number, part = 0.5): number | undefined {
  return played.map(read).sort((a, b) => a - b)[Math.floor(played.length * part)];
}

const rows = Object.entries(SCRIPTS).map(([player, script]) => {
  const played = Array.from({ length: games }, (_, game) => playOut({ seed: firstSeed + game }, script));
  const wins = played.filter(({ state }) => state.status === 'won');
  return {
    player,
    'won %': Math.round((1000 * wins.length) / games) / 10,
    unfinished: played.filter(({ state }) => state.status === 'playing').length,
    'turns to win': percentile(wins, ({ state }) => state.turn + 1),
    'in 9 of 10': percentile(wins, ({ state }) => state.turn + 1, 0.9),
    'decisions to win': percentile(wins, ({ decisions }) => decisions),
    'score of a win': percentile(wins, ({ state }) => delve.outcome(state).scores[0]!),
  };
});
console.log(`${games} default dungeons from seed ${firstSeed}; turns, decisions and scores are medians.`);
console.table(rows);
