import { createHarness } from 'turnsmith/testing';
import { expect, test } from 'vitest';
import { startAt } from '../test-support/position.js';
import { constructors, game, search, SQUARES } from './rules.js';

const at = (name) => SQUARES.places.find((square) => SQUARES.nameOf(square) === name);
const move = (names) => ({ type: 'move', path: names.split(' ').map(at) });

/** Each seat's pieces by their squares, a king's in capitals. */
function position(...sides) {
  const squares = SQUARES.places.map(() => null);
  sides.forEach((names, seat) => {
    for (const name of names.split(' '))
      squares[at(name.toLowerCase())] = { kind: name < 'a' ? 'king' : 'man', seat };
  });
  return { squares };
}

test('the opening has the published numbers of move sequences', () => {
  const counts = Array(8).fill(0);
  const visit = (state, depth) => {
    const { seat } = game.request(state);
    const moves = search.moves(game.view(state, seat));
    counts[depth] += moves.length;
    if (depth < 7) for (const next of moves) visit(game.apply(state, next, seat).state, depth + 1);
  };
  visit(game.setup({}), 0);
  expect(counts).toEqual([7, 49, 302, 1469, 7361, 36_768, 179_740, 845_931]);
});

test('a person is told that a jump is compulsory, and builds it square by square', async () => {
  const table = createHarness({ game, constructors, setup: position('a1 g1', 'b2 d4 h8') });
  const targets = () => table.manager.targets('move').map(({ path }) => SQUARES.nameOf(path));
  table.modify('move', { path: at('g1') });
  expect([table.state().verdict.message, targets()]).toEqual(['You can jump, so you must.', ['a1']]);
  table.modify('move', { path: at('a1') });
  expect(targets()).toEqual(['c3']);
  table.modify('move', { path: at('c3') });
  expect([table.state().canConfirm, targets()]).toEqual([false, ['e5']]);
  table.modify('move', { path: at('e5') });
  await table.confirm();
  expect(table.view().squares).toEqual(position('e5 g1', 'h8').squares);
});

test('a man that is crowned stops, although a king could jump on', () => {
  const { play, view, whyNot } = startAt(game, position('b6', 'c7 e7'));
  expect(whyNot(0, move('b6 d8 f6'))).toBe('The move cannot go there.');
  play(0, move('b6 d8'));
  expect(view().squares).toEqual(position('D8', 'e7').squares);
});

test('a king may jump round to where it began, by either route', () => {
  const { view } = startAt(game, position('C1', 'b2 b4 d4 d2'));
  expect(search.moves(view())).toEqual([move('c1 a3 c5 e3 c1'), move('c1 e3 c5 a3 c1')]);
});

test('a side with no move loses', () => {
  const { play, session } = startAt(game, position('g1 e1 h4', 'h2'));
  play(0, move('h4 g5'));
  expect(session.state.outcome.winners).toEqual([0]);
});

test('the third repetition is a draw', () => {
  const { play, session } = startAt(game, position('A1', 'H8'));
  const steps = ['a1 b2', 'h8 g7', 'b2 a1', 'g7 h8'];
  [...steps, ...steps].forEach((step, turn) => play(turn % 2, move(step)));
  expect(session.state.outcome.winners).toEqual([]);
});

test('forty moves each with no jump and no man moved are a draw', () => {
  const positions = Array.from({ length: 78 }, (_, index) => String(index));
  const { play, session } = startAt(game, { ...position('A1', 'H8'), positions });
  play(0, move('a1 b2'));
  expect(session.state.outcome).toBeNull();
  play(1, move('h8 g7'));
  expect(session.state.outcome.winners).toEqual([]);
});
