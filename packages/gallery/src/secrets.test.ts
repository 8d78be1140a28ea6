// Twins are two games that differ only in what the rulebook keeps from some observers. Those must be sent the same bytes.
import { createRandom, GameSessionManager, ONLOOKER } from 'turnsmith';
import { describe, expect, test, vi } from 'vitest';
import * as hearts from './hearts/rules.js';
import { sitOnline } from './test-support/online.js';
import * as trading from './trading/rules.js';

function toldTo(session, seat, tried) {
  const feed = session.feedFor(seat);
  const verdicts = tried.map((move) => session.game.verify(feed.view(), move));
  return JSON.stringify([feed.view(), feed.state, feed.log().at(-1), verdicts]);
}

/**
 * Plays the same moves in both, for as long as `keepsSecret` allows one that is legal in both. Gives how many moves
 * were played, and after how many of them an observer could tell the twins apart.
 */
function playTwins({ game, search }, setups, observers, keepsSecret, seed) {
  const random = createRandom(seed);
  const twins = setups.map((setup) => new GameSessionManager({ game, setup, players: [] }));
  const result = { moves: 0, leaks: 0 };
  for (let tried = []; twins[0].state.request && result.moves < 150; result.moves++) {
    if (observers.some((seat) => toldTo(twins[0], seat, tried) !== toldTo(twins[1], seat, tried)))
      result.leaks++;
    const { seat } = random.pick(twins[0].state.requests);
    tried = search.moves(twins[0].view(seat));
    const shared = tried.filter(
      (move) => keepsSecret(move, seat) && game.verify(twins[1].view(seat), move).ok,
    );
    if (shared.length === 0) break;
    const move = random.pick(shared);
    for (const twin of twins) twin.play(move, seat);
  }
  return result;
}

function playMany(play) {
  const results = Array.from({ length: 25 }, (_, seed) => play(seed));
  const sumOf = (name) => results.reduce((sum, result) => sum + result[name], 0);
  return { moves: sumOf('moves'), leaks: sumOf('leaks') };
}

const handsOf = (cards) => [0, 1, 2, 3].map((seat) => cards.slice(13 * seat, 13 * seat + 13));

describe('Hearts, where seats 1 and 2 hold a card of each other’s', () => {
  const playWith = (game) => (seed) => {
    const cards = createRandom(seed).shuffle(hearts.CARDS.filter((card) => card !== '2C'));
    const [deal, other] = [
      [...cards, '2C'],
      [...cards.with(13, cards[26]).with(26, cards[13]), '2C'],
    ];
    const setups = [deal, other].map((order) => ({ hands: handsOf(order), pass: seed % 4 }));
    return playTwins({ ...hearts, game }, setups, [0, 3, ONLOOKER], () => true, seed);
  };

  test('looks the same to the others', () => {
    const { moves, leaks } = playMany(playWith(hearts.game));
    expect(moves).toBeGreaterThan(300);
    expect(leaks).toBe(0);
  });

  test('looks different if events are not filtered', () => {
    expect(
      playMany(playWith({ ...hearts.game, filterEvent: (event) => event, apply: withSecretEvent })).leaks,
    ).toBeGreaterThan(0);
  });

  function withSecretEvent(state, move, seat) {
    const result = hearts.game.apply(state, move, seat);
    return {
      ...result,
      events: [
        ...result.events,
        { type: 'line', text: hearts.game.view(state, 1).mine.hands.join(), values: {} },
      ],
    };
  }
});

describe('the trading game, where another rival holds the veto and the deck lies otherwise', () => {
  const playWith = (game) => (seed) => {
    const stock = ['warden', 'relic', 'tithe', 'warden', 'veto', 'warden'];
    const own = ['warden', 'warden', 'tithe'];
    const setups = [
      { seed, players: 3, stock, cards: [own, ['veto'], ['relic']] },
      { seed, players: 3, stock: stock.toReversed(), cards: [own, ['relic'], ['veto']] },
    ];
    return playTwins(
      { ...trading, game },
      setups,
      [0, ONLOOKER],
      ({ type }, seat) => seat !== 0 || type !== 'buyCard',
      seed,
    );
  };

  test('looks the same, also in who is asked and for how long', () => {
    const { moves, leaks } = playMany(playWith(trading.game));
    expect(moves).toBeGreaterThan(3000);
    expect(leaks).toBe(0);
  });

  test('looks different if only those who hold a veto are asked', () => {
    const { game } = trading;
    const holdsVeto = (state, seat) => game.view(state, seat).mine.cards.includes('veto');
    const requests = (state) =>
      game
        .requests(state)
        .map((request) => ({ ...request, optional: request.timeout && !holdsVeto(state, request.seat) }));
    expect(playMany(playWith({ ...game, requests })).leaks).toBeGreaterThan(0);
  });
});

test('only the thief and the victim learn which good was stolen', () => {
  const houses = trading.MAP.corners.places.map((at) => (at === 0 ? { kind: 'hut', seat: 1 } : null));
  const start = { players: 3, at: 'turns', houses, bandit: 5, goods: [[], ['timber', 'clay', 'iron'], []] };
  const robberies = Array.from(
    { length: 600 },
    (_, seed) => new GameSessionManager({ game: trading.game, setup: { ...start, seed }, players: [] }),
  ).filter((session) =>
    [{ type: 'roll' }, { type: 'moveBandit', hex: 0 }, { type: 'rob', rival: 1 }].every(
      (move) => session.play(move, 0).ok,
    ),
  );
  const sameDice = robberies.filter((session) => session.view(0).dice[0] === 3);
  const versionsFor = (seat) => new Set(sameDice.map((session) => toldTo(session, seat, []))).size;
  expect([0, 1, 2, ONLOOKER].map(versionsFor)).toEqual([3, 3, 1, 1]);
});

test('on the wire, a seat and an onlooker get the same bytes whatever the rivals hold and pass', async () => {
  const own = hearts.CARDS.filter((_card, at) => at % 4 === 0);
  const others = hearts.CARDS.filter((card) => !own.includes(card));
  const game = {
    ...hearts.game,
    setup: ({ seed }) =>
      hearts.game.setup({ seed, hands: handsOf([...own, ...createRandom(seed).shuffle(others)]) }),
  };

  async function wireOfPassing() {
    const { table, sessions, onlooker, received } = await sitOnline(game, 4);
    const settled = (moves) =>
      vi.waitUntil(
        () =>
          [...sessions, onlooker].every(
            ({ state, info }) => state.moveCount === moves && info.onlookers === 1,
          ),
        30_000,
      );
    await settled(0);
    for (const [moves, seat] of [2, 1, 3].entries()) {
      sessions[seat].send({ type: 'pass', cards: sessions[seat].view().mine.hands.slice(0, 3) });
      await settled(moves + 1);
    }
    // Presence comes when it comes, so only the frames that hold a view or a move are compared.
    const gameFrames = (chunks) =>
      Buffer.concat(chunks)
        .toString('latin1')
        .match(/"view":[\x20-\x7e]*/g)
        .join('\n');
    return received.map((chunks) => gameFrames(chunks).replaceAll(table, 'TABLE'));
  }

  const [one, other] = [await wireOfPassing(), await wireOfPassing()];
  expect(one.map((wire, at) => wire === other[at])).toEqual([true, false, false, false, true]);
  expect(one[0].match(/"moved"/g)).toHaveLength(3);
});
