import { createRandom } from '@turnsmith/core';
import { expect, test } from 'vitest';
import { chooseInlayMove } from '../bots/index.js';
import { inlay, levelOf, PIECES } from '../index.js';
import type { InlayEvent, InlayMove, InlayState, InlayView, Puzzle } from '../index.js';
import { card, PASS, passes, place, playOut, start, take, withPlayer } from '../test-support/tables.js';
import type { Gap } from './compare.js';
import type { Playout } from './evaluator.js';
import { reasonsFor } from './reasons.js';
import type { InlayReason } from './results.js';
import { describeReason, describeTurns, inEnglish } from './wording.js';

const NO_GAP: Gap = { mean: 0, variance: 0, playouts: { other: [], played: [] } };

function playTurn(from: InlayState, choose: (view: InlayView) => InlayMove) {
  const [moves, events]: [InlayMove[], (readonly InlayEvent[])[]] = [[], []];
  let state = from;
  while (state.table.turn === from.table.turn && inlay.request(state)) {
    moves.push(choose(state.table));
    const step = inlay.apply(state, moves.at(-1)!);
    events.push(step.events);
    state = step.state;
  }
  return { moves, events, before: from.table, after: state.table };
}

type Turn = ReturnType<typeof playTurn>;

const follow = (from: InlayState, moves: InlayMove[]): Turn => playTurn(from, () => moves.shift()!);
const reasonsOf = (better: Turn, played: Turn, gap = NO_GAP) =>
  reasonsFor(better.before, better.events.flat(), played.events.flat(), gap);

/** Reads a turn off its moves and the table, where `reasonsFor` reads its events. */
function measure({ moves, before, after }: Turn) {
  const done = after.players[before.seat]!.completed.slice(before.players[before.seat]!.completed.length);
  const placements = moves.flatMap((move) =>
    move.type === 'master' ? move.placements : move.type === 'place' ? [move] : [],
  );
  return {
    count: (type: InlayMove['type']) => moves.filter((move) => move.type === type).length,
    'completes-more': done.length,
    'scores-more': done.reduce((sum, { points }) => sum + points, 0),
    master: placements.length,
    'fewer-touches': placements.length,
    'fills-more': placements.reduce((sum, { piece }) => sum + levelOf(piece), 0),
    'other-pieces': PIECES.flatMap((piece) =>
      Array<string>(Math.max(0, before.reserve[piece] - after.reserve[piece])).fill(piece),
    ).sort(),
    taken: moves.flatMap((move) => (move.type === 'takePuzzle' && move.puzzle ? move.puzzle : [])),
  };
}

/** What the values of a reason should be. */
function valuesOf({ code }: InlayReason, better: Turn, played: Turn): object {
  const [first, second] = [measure(better), measure(played)];
  const only = (one: string[], other: string[]) =>
    one.filter((id) => !other.includes(id)).map((id) => ({ id }));
  if (code === 'passed') return { actions: second.count('pass') };
  if (code === 'other-puzzles') {
    return { better: only(first.taken, second.taken), played: only(second.taken, first.taken) };
  }
  const name = code as keyof typeof first;
  return name in first ? { better: first[name], played: second[name] } : {};
}

test('over hundreds of pairs of turns, the reasons are true, and name every puzzle that only one takes', () => {
  const random = createRandom(1);
  const codes = new Set<string>();
  const players = [
    (view: InlayView) => chooseInlayMove(view, { level: 'medium' }),
    (view: InlayView) => chooseInlayMove(view, { level: 'easy', seed: random.int(100) }),
    (view: InlayView) => inlay.sampleMove(view, random),
  ];
  for (let seed = 1; seed <= 6; seed++) {
    const steps = playOut({ players: 2, seed }, players[seed % 2]);
    const starts = steps.filter((step, at) => step.before.table.turn !== steps[at - 1]?.before.table.turn);
    for (const { before } of starts) {
      const [better, ...others] = players.map((choose) => playTurn(before, choose)) as [Turn, ...Turn[]];
      for (const played of others) {
        const reasons = reasonsOf(better, played);
        expect(reasons).toMatchObject(reasons.map((reason) => valuesOf(reason, better, played)));
        const why = inEnglish(reasons.map(describeReason));
        const [first, second] = [measure(better).taken, measure(played).taken];
        const differing = [...first, ...second].filter((id) => first.includes(id) !== second.includes(id));
        expect(differing.filter((id) => !why.includes(` ${id} `))).toEqual([]);
        for (const { code } of reasons) codes.add(code);
      }
    }
  }
  expect([...codes]).toEqual(
    expect.arrayContaining([
      'passed',
      'recycled',
      'scores-more',
      'master',
      'fills-more',
      'other-pieces',
      'other-puzzles',
    ]),
  );
});

test.each<[InlayReason['code'], Partial<Playout>, Partial<Playout>]>([
  ['could-end-first', {}, { unfinished: [card('B2')] }],
  ['ends-too-soon', {}, { lastRound: 3 }],
  ['ends-too-late', { lastRound: 3 }, {}],
  ['left-to-rival', {}, { onOffer: [] }],
  ['other-puzzles', {}, {}],
])('what followed in the playouts gives the cause %s', (code, other, played) => {
  const onOffer: Puzzle[] = [card('B1')];
  const usual: Playout = { lead: 0, lastRound: Infinity, unfinished: [], onOffer };
  const gap = {
    mean: 2,
    variance: 0,
    playouts: { other: [{ ...usual, ...other }], played: [{ ...usual, ...played }] },
  };
  const [first, second] = ['B1', 'B2'].map((id) => follow(start(), [take(id), ...passes(2)]));
  expect(reasonsOf(first!, second!, gap)[0]!.code).toBe(code);
});

test('turns that take like cards, or differ only in where a piece lies, do not read alike', () => {
  const state = withPlayer(start(), { holding: [card('W0', 4)] });
  const told = (better: InlayMove, played: InlayMove) => {
    const turns = describeTurns(
      follow(state, [better, PASS, PASS]).events,
      follow(state, [played, PASS, PASS]).events,
    );
    return { better: turns.better.map(inEnglish), played: turns.played.map(inEnglish) };
  };
  expect(told(take('B1'), take('B2'))).toEqual({
    better: ['Take black puzzle B1 (2 cells, 1 point).', 'Pass.', 'Pass.'],
    played: ['Take black puzzle B2 (2 cells, 1 point).', 'Pass.', 'Pass.'],
  });
  expect(told(place('W0', 'O1', 0), place('W0', 'O1', 1))).toEqual({
    better: ['Place a single on W0, at row 1 column 1.', 'Pass.', 'Pass.'],
    played: ['Place a single on W0, at row 1 column 2.', 'Pass.', 'Pass.'],
  });
});
