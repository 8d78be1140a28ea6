// `npm run bench`: the engine beside boardgame.io, in one run. It reports; it does not pass or fail.
import { cpus } from 'node:os';
import { gzippedBytes } from './bundle-size.mjs';
import { inlayWorkload, recordInlayGames } from './inlay.mjs';
import { kitTicTacToe } from './kit-games.mjs';
import { QUICK_KIT } from './kit.mjs';
import { longGameWorkload, retainedBytes } from './long-games.mjs';
import { median, race, ratioOf } from './measure.mjs';
import { QUICK } from './search.mjs';
import { peerWorkload, recordGames, sessionWorkload } from './tic-tac-toe.mjs';

const LENGTHS = [100, 1000, 10_000, 100_000];
const row = (name, figure, note = '') =>
  console.log(`${name.padEnd(44)}${figure.padStart(20)}   ${note}`.trimEnd());
const rate = (rates) => `${Math.round(median(rates)).toLocaleString('en')} moves/s`;
const times = ({ median: middle, low, high }, digits = 0) =>
  `${middle.toFixed(digits)}× (${low.toFixed(digits)}–${high.toFixed(digits)})`;
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(2)} kB`;

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);

const games = recordGames(100);
const speed = await race({
  peer: peerWorkload(games),
  session: sessionWorkload(games),
  inlay: inlayWorkload(await recordInlayGames(40)),
});
row('Tic-tac-toe, boardgame.io Client', rate(speed.peer));
row(
  'Tic-tac-toe, GameSessionManager',
  rate(speed.session),
  `${times(ratioOf(speed.session, speed.peer))}, target 50×`,
);
row(
  'Inlay: request, view, verify, apply',
  rate(speed.inlay),
  `${times(ratioOf(speed.inlay, speed.peer))}, target 90×`,
);

// In a race of its own, since a second game's objects in the same thread slow the first game's session.
const withKit = await race({
  peer: peerWorkload(games),
  kit: sessionWorkload(games, kitTicTacToe().game, (cell) => ({ type: 'mark', cell })),
});
row(
  'Tic-tac-toe with the rules kit, in a session',
  rate(withKit.kit),
  `${times(ratioOf(withKit.kit, withKit.peer))}, target 20×`,
);

const costs = await race(Object.fromEntries(LENGTHS.map((length) => [length, longGameWorkload(length)])));
for (const length of LENGTHS) {
  const nanoseconds = Math.round(1e9 / median(costs[length]));
  const growth = length > LENGTHS[0] ? `, ${times(ratioOf(costs[length / 10], costs[length]), 2)}` : '';
  const bytes = Math.round((await retainedBytes(length, 200_000 / length)) / length);
  row(
    `A move in a session of ${length.toLocaleString('en')}`,
    `${nanoseconds} ns`,
    `${bytes} bytes kept${growth}`,
  );
}

const core = ['GameSessionManager', 'HumanPlayer', 'HumanPlayerActionCreationManager'];
row('boardgame.io Client, gzipped', kilobytes(await gzippedBytes(['Client'], 'boardgame.io/client')));
row(
  'Loop and action creation with RxJS, gzipped',
  kilobytes(await gzippedBytes(core, '../dist/index.js')),
  'target 17 kB',
);

console.log();
for (const part of Object.values({ ...QUICK, ...QUICK_KIT })) await part();
