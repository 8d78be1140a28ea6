import { GameSessionManager, HumanPlayer, Replay, type GameRecord } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { chooseInlayMove, reviewInlayGame, reviewInlayTurn, type InlayReview } from '../bots/index.js';
import { BUILT_IN_DECK, inlay, type Inlay, type InlayMove, type InlaySetup, type Puzzle } from '../index.js';
import {
  card,
  cards,
  draw,
  END_TOUCHES,
  passes,
  place,
  playOut,
  reward,
  take,
} from '../test-support/tables.js';

function recordOf(setup: InlaySetup, moves: readonly InlayMove[], movers?: number[]): GameRecord<Inlay> {
  return { format: 'turnsmith-record', version: 1, game: 'inlay', setup, moves, ...(movers && { movers }) };
}

/** `hard` against `easy`, with few black cards so that it is short. `hard` passes its second turn away. */
function shortGame(): GameRecord<Inlay> {
  const dealt = inlay.resolveSetup({ players: 2, seed: 3 });
  const setup = { ...dealt, deck: dealt.deck!.slice(0, -5) };
  const steps = playOut(setup, (view) =>
    view.turn === 2 ? { type: 'pass' } : chooseInlayMove(view, { level: view.seat === 0 ? 'hard' : 'easy' }),
  );
  return recordOf(
    setup,
    steps.map(({ move }) => move),
  );
}

const record = shortGame();
const partials: InlayReview[] = [];
const review = await reviewInlayGame(record, { onPartial: (partial) => partials.push(partial) });
const cut = (length: number, more: readonly InlayMove[] = []) =>
  recordOf(record.setup, [...record.moves.slice(0, length), ...more]);

function expectWhole(of: GameRecord<Inlay>, { turns, forecasts }: InlayReview) {
  expect(turns.flatMap(({ moveIndexes }) => moveIndexes).sort((a, b) => a - b)).toEqual([...of.moves.keys()]);
  const { scores, opponentScore } = new Replay(inlay, of).standing;
  expect(forecasts.at(-1)).toMatchObject({ moveCount: of.moves.length, round: null, scores, opponentScore });
  expect(forecasts.flatMap((each) => each.scores).every(Number.isFinite)).toBe(true);
  const mistakes = turns.filter(({ better }) => better);
  expect(mistakes).toEqual(turns.filter(({ loss, noise }) => loss > noise));
  expect(mistakes.length).toBeGreaterThan(0);
  for (const { seat, moveCount, better, strong } of mistakes) {
    expect(strong).toBeNull();
    expect(better!.actions.better).not.toEqual(better!.actions.played);
    const moves = [...of.moves.slice(0, better!.moveCount), ...better!.moves];
    const movers = of.movers && [...of.movers.slice(0, better!.moveCount), ...better!.moves.map(() => seat)];
    // The replay verifies each move on the real decks, and the better turn must be a whole one.
    const replay = new Replay(inlay, recordOf(of.setup, moves, movers));
    const { turn } = replay.logFor(seat, moveCount)[0]!;
    expect(replay.state.requests.filter((each) => each.seat === seat && each.turn === turn)).toEqual([]);
  }
}

test('every move is judged, each better turn can be played, and the forecast ends in the result', () => {
  expectWhole(record, review);
  expect(review.forecasts[0]).toMatchObject({ moveCount: 0, round: 1 });
});

test('a turn that is passed away is the costliest, and the weaker player loses more', () => {
  const [hard, easy] = review.seats;
  expect(hard!.costliest[0]).toMatchObject({
    round: 2,
    better: { why: expect.stringContaining('passed 3 actions') },
  });
  expect(easy!.meanLoss).toBeGreaterThan(hard!.meanLoss);
  const losses = review.turns.filter(({ seat, better }) => seat === 1 && better).map(({ loss }) => loss);
  expect(easy!.costliest.map(({ loss }) => loss)).toEqual(losses.sort((a, b) => b - a).slice(0, 5));
});

test('the chart falls in each listed turn, and every large swing has a cause', () => {
  const { forecasts, seats, swings } = review;
  const changes = new Map(
    forecasts
      .slice(1)
      .map(({ leads }, at) => [forecasts[at]!.moveCount, leads[0]! - forecasts[at]!.leads[0]!] as const),
  );
  for (const { seat, moveCount } of seats.flatMap(({ costliest }) => costliest)) {
    expect(Math.sign(changes.get(moveCount)!)).toBe(seat === 0 ? -1 : 1);
  }
  const large = [...changes].flatMap(([moveCount, change]) => (Math.abs(change) > 2.95 ? moveCount : []));
  expect(swings.map(({ moveCount }) => moveCount)).toEqual(large);
  expect(swings).toContainEqual(expect.objectContaining({ seat: 0, round: 2, cause: 'mistake' }));
});

test('the review of the game so far comes after each turn', () => {
  expect(partials.map(({ turns }) => turns)).toEqual(
    review.turns.map((_, at) => review.turns.slice(0, at + 1)),
  );
  expect(partials[3]!.forecasts).toEqual(review.forecasts.slice(0, 4));
});

test('a game that was resigned is reviewed as far as it went', async () => {
  const { moveCount } = review.turns[3]!;
  const players = [new HumanPlayer<Inlay>(), new HumanPlayer<Inlay>()];
  const begun = new GameSessionManager({ game: inlay, record: cut(moveCount + 1), players }).record;
  const result = { scores: [0, 0], winners: [0], forfeits: [{ seat: 1, cause: 'resigned' }] } as const;
  const { turns } = await reviewInlayGame({ ...begun, result });
  expect(turns).toEqual(review.turns.slice(0, 3));
});

test('cards that a rival can leave no time for are a mistake, and the turn that ends the game is praised', () => {
  const setup = { players: 2, seed: 10 };
  const steps = playOut(setup, (view) => chooseInlayMove(view, { level: 'medium' })).slice(0, 31);
  const moves = steps.map(({ move }) => move);
  let { state } = steps.at(-1)!;
  const make = (move: InlayMove) => {
    moves.push(move);
    state = inlay.apply(state, move).state;
  };
  make(take('B14'));
  make(take('B15'));
  while (state.table.seat === 0) make(chooseInlayMove(state.table, { level: 'medium' }));
  expect(state.table.phase).toBe('normal');
  while (state.table.seat === 1) make(chooseInlayMove(state.table, { level: 'expert' }));
  expect(state.table.phase).toBe('finalRound');

  const [greedy, ending] = [0, 1].map((seat) => reviewInlayTurn(recordOf(setup, moves), seat));
  expect(greedy!.loss).toBeGreaterThan(5);
  expect(greedy!.better!.why).toMatch(
    /^The game could end before black puzzle B1[45] .* instead of .*B14.*B15/,
  );
  expect(ending!.better).toBeNull();
  expect(ending!.strong!.gain).toBeGreaterThan(3);
});

test('a turn is judged alone as in its game, and its better turn is no mistake', () => {
  for (const turn of review.seats.flatMap(({ costliest }) => costliest)) {
    expect(reviewInlayTurn(cut(turn.moveIndexes.at(-1)! + 1), turn.seat)).toEqual(turn);
  }
  const { better, seat } = review.seats[0]!.costliest[0]!;
  expect(reviewInlayTurn(cut(better!.moveCount, better!.moves), seat)).toMatchObject({
    loss: 0,
    better: null,
  });
});

/** The same deal, with another card in the place of each that `isKept` rejects. */
function withOtherCards(setup: InlaySetup, isKept: (card: Puzzle) => boolean): InlaySetup {
  const deck = setup.deck!.map((each) =>
    isKept(each) ? each : { ...card(each.id, 1, 9, 'T'), color: each.color },
  );
  expect(deck).not.toEqual(setup.deck);
  return { ...setup, deck };
}

test('changing the cards that were never seen changes nothing in a review', async () => {
  const hidden = record.moves.reduce(
    (state, move) => inlay.apply(state, move).state,
    inlay.setup(record.setup),
  ).decks.white;
  const setup = withOtherCards(record.setup, ({ id }) => !hidden.some((each) => each.id === id));
  expect(await reviewInlayGame({ ...record, setup })).toEqual(review);
});

test('a turn is judged the same, whatever cards of either colour lay in the decks after it', () => {
  const early = review.turns.filter(({ better, round }) => better && round !== null && round <= 4);
  expect(early.length).toBeGreaterThan(2);
  for (const turn of early) {
    const { moves } = cut(turn.moveIndexes.at(-1)! + 1);
    const { decks } = moves.reduce(
      (state, move) => inlay.apply(state, move).state,
      inlay.setup(record.setup),
    );
    const hidden = [...decks.white, ...decks.black].map(({ id }) => id);
    const setup = withOtherCards(record.setup, ({ id }) => !hidden.includes(id));
    expect(reviewInlayTurn(recordOf(setup, moves), turn.seat)).toEqual(turn);
  }
});

const { white, black } = inlay.setup(record.setup).table.rows;
const isFaceUp = ({ id }: Puzzle) => [...white, ...black].some((each) => each!.id === id);

test.each<[string, InlayMove[]]>([
  ['fills a gap', [take(white[0]!.id), take(black[0]!.id), ...passes(1)]],
  ['is drawn blind', [draw('white'), draw('black'), ...passes(1)]],
  [
    'comes up in a recycling',
    [{ type: 'recycle', row: 'white', order: white.map((each) => each!.id) }, ...passes(2)],
  ],
])('a turn gets no credit or blame for the card that %s', (_, moves) => {
  const judged = reviewInlayTurn(recordOf(record.setup, moves), 0);
  expect(judged.better).not.toBeNull();
  expect(reviewInlayTurn(recordOf(withOtherCards(record.setup, isFaceUp), moves), 0)).toEqual(judged);
});

test('a lucky card does not hide a mistake that follows it', () => {
  const dealt = inlay.resolveSetup({ players: 2, seed: 3 }).deck!;
  const next = dealt.filter(({ color }) => color === 'white')[4]!;
  const setup = { ...record.setup, deck: dealt.with(dealt.indexOf(next), card('Wgift', 2, 2)) };
  const gift = [take(white[0]!.id), take('Wgift')];
  const judged = (...rest: InlayMove[]) => reviewInlayTurn(recordOf(setup, [...gift, ...rest]), 0);
  const passed = judged(...passes(1));
  expect(passed.better).not.toBeNull();
  expect(passed.loss).toBeGreaterThan(judged(place('Wgift', 'I2', 0, 1), reward('L2')).loss + 0.5);
});

test('finishing touches are judged exactly', async () => {
  const setup = { players: 2, shuffle: false, deck: [card('W0', 2, 3), ...cards('W', 4), ...cards('B', 5)] };
  const moves = [take('W0'), ...passes(17), END_TOUCHES, END_TOUCHES];
  const { turns } = await reviewInlayGame(recordOf(setup, moves));
  // One touch, for a point, turns −3 into +3.
  expect(turns.slice(-2)).toMatchObject([
    { seat: 0, round: null, loss: 5, better: { moves: [place('W0', 'I2', 0, 1), END_TOUCHES] } },
    { seat: 1, round: null, loss: 0, better: null },
  ]);
});

test('where no card is worth a point, no turn loses one', async () => {
  const deck = BUILT_IN_DECK.map((each) => ({ ...each, points: 0 }));
  const { seats, forecasts } = await reviewInlayGame(
    recordOf({ players: 2, deck }, [...passes(12), END_TOUCHES, END_TOUCHES]),
  );
  expect(seats).toEqual([0, 1].map(() => ({ meanLoss: 0, costliest: [] })));
  expect(Math.max(...forecasts.flatMap(({ scores }) => scores.map(Math.abs)))).toBeLessThan(0.5);
});

const SMALL_DECK = [...cards('W', 8), ...cards('B', 7)];

test.each<[string, InlaySetup]>([
  ['the solo game', { players: 1 }],
  ['five players with few pieces', { players: 5, piecesPerShape: 5 }],
])('%s can be reviewed, on a deck of one’s own and with random moves', async (_, options) => {
  const setup = { ...options, shuffle: false, deck: SMALL_DECK };
  const random = recordOf(
    setup,
    playOut(setup).map(({ move }) => move),
  );
  const found = await reviewInlayGame(random);
  expectWhole(random, found);
  expect(found.seats).toHaveLength(options.players);
});

test('in Relay, each holder’s turn is picked out from between the other’s moves', async () => {
  const setup = { players: 5, relay: true, piecesPerShape: 5, shuffle: false, deck: SMALL_DECK };
  const [moves, movers]: [InlayMove[], number[]] = [[], []];
  for (let state = inlay.setup(setup); inlay.request(state);) {
    const { seat } = inlay.requests!(state).at(-(moves.length % 2))!;
    movers.push(seat);
    moves.push(chooseInlayMove(inlay.view(state, seat), { level: 'easy' }));
    state = inlay.apply(state, moves.at(-1)!, seat).state;
  }
  const relay = recordOf(setup, moves, movers);
  const found = await reviewInlayGame(relay);
  expectWhole(relay, found);
  expect(found.turns.slice(0, 2).map(({ seat, moveIndexes }) => [seat, moveIndexes.slice(0, 2)])).toEqual([
    [0, [0, 2]],
    [2, [1, 3]],
  ]);
});

test('progress counts the turns, and an abort stops the work', async () => {
  const stop = new AbortController();
  const calls: number[][] = [];
  const onProgress = (done: number, total: number) => {
    calls.push([done, total]);
    if (done === 2) setTimeout(() => stop.abort(new Error('Enough.')));
  };
  await expect(reviewInlayGame(record, { signal: stop.signal, onProgress })).rejects.toThrow('Enough.');
  expect(calls).toEqual([0, 1, 2].map((done) => [done, review.turns.length]));
});

test.each([
  ['unfinished-game', cut(10)],
  ['wrong-game', { ...record, game: 'delve' }],
  ['illegal-move', cut(0, [END_TOUCHES])],
])('a record is refused as %s', async (code, bad) => {
  await expect(reviewInlayGame(bad)).rejects.toMatchObject({ code });
});

test('a seat that has ended no turn has none to judge', () => {
  expect(() => reviewInlayTurn(cut(1), 0)).toThrow('Seat 0 has not ended a turn');
});
