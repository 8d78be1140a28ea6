// `faulty-server.mjs FAULT PORT DATABASE` serves the built app, with something wrong in the server's Inlay.
import { inlay } from '../../../../dist/inlay.js';
import { serveApp } from '../../../../dist/server.js';

const [fault, port, database] = process.argv.slice(2);

/** Inlay, in which taking a puzzle does something else first. */
const beforeTaking = (act) => ({
  ...inlay,
  apply(state, move, seat) {
    if (move.type === 'takePuzzle') act();
    return inlay.apply(state, move, seat);
  },
});

const GAMES = {
  throwing: beforeTaking(() => JSON.parse('{')),
  looping: beforeTaking(() => {
    for (;;);
  }),
  changed: {
    ...inlay,
    verify: (view, move) =>
      move?.type === 'pass'
        ? { ok: false, code: 'no-pass', message: 'No one may pass.' }
        : inlay.verify(view, move),
  },
  'broken-bots': { game: inlay, bots: { module: new URL('data:text/javascript,'), names: ['easy'] } },
};

const app = new URL('../../../../dist/web', import.meta.url);
const { lines } = await serveApp({ name: 'Inlay', app, games: [GAMES[fault]], port: Number(port), database });
console.log(lines.join('\n'));
