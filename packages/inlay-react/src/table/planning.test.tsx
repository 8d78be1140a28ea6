import { act, fireEvent, render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { inlay, inlayActionConstructors, type InlayMove } from '@turnsmith/inlay';
import { createHarness, waitingPlayer } from '@turnsmith/testing';
import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import { button, cellOf, click, gridOf, prompt, reasonOf } from '../test-support/render-table.js';
import { passes, SETUP, take, TOUCHES, WORKBENCH } from '../test-support/workbench.js';
import { InlayTable } from './inlay-table.js';
import type { InlayTableOptions } from './props.js';

/** Ben begins his turn, and Ann has W1, W2, three singles and a domino. */
const WAITING: InlayMove[] = [...WORKBENCH, { type: 'takePiece', piece: 'O1' }, ...passes(2)];

function renderWaiting(moves = WAITING, options: InlayTableOptions = { planAhead: true }) {
  const table = createHarness({
    game: inlay,
    constructors: inlayActionConstructors,
    setup: SETUP,
    moves,
    players: { 1: waitingPlayer },
    seats: [{ name: 'Ann' }, { name: 'Ben' }],
  });
  render(
    <InlayTable
      session={table.session.feedFor(0)}
      manager={table.manager}
      animationSpeed="off"
      {...options}
    />,
    { wrapper: StrictMode },
  );
  const ben = async (...his: InlayMove[]) => {
    for (const move of his) await act(() => table.play(1, move));
  };
  return { ...table, ben };
}

const heading = () => screen.getAllByRole('heading')[0]!.textContent;

test('a piece is tried out while the rival plays, and is ready when the turn comes', async () => {
  const { ben, sent } = renderWaiting();
  expect([heading(), prompt()]).toEqual(['Ben’s turn', expect.stringContaining('While you wait, plan')]);
  await click(/^Domino, 1 in supply/);
  await userEvent.click(cellOf('W2', 7));
  expect(prompt()).toBe(
    'Planned: Place the domino for 1 action. It is not your turn yet. That completes 1 puzzle.',
  );
  expect(button(/^Domino, 0 in supply/)).toBeDefined();
  await ben(...passes(2));
  await click('Confirm');
  expect(reasonOf('Confirm')).toBe('It is not your turn yet.');

  await ben(take('W3'));
  expect([heading(), reasonOf('Confirm'), sent]).toEqual(['Your turn', null, []]);
  expect(prompt()).toBe('Place the domino for 1 action. That completes 1 puzzle.');
  await click('Confirm');
  expect(sent[0]).toEqual({ type: 'place', puzzle: 'W2', piece: 'I2', cells: [7, 12] });
});

test('a plan is priced by the turn to come, and not by what the rival has left', async () => {
  const { ben } = renderWaiting();
  await ben(...passes(2));
  for (const cell of [6, 7, 8]) {
    await click(/^Single, \d in supply/);
    await userEvent.click(cellOf('W1', cell));
  }
  expect(prompt()).toBe('Planned: Place 3 pieces for 3 actions. It is not your turn yet.');
});

test.each<[InlayMove, string]>([
  [take('W3'), 'took'],
  [{ type: 'recycle', row: 'white', order: ['W5', 'W6', 'W3', 'W4'] }, 'recycled'],
])('a planned card that leaves the table is accounted for: %o', async (move, deed) => {
  const { ben } = renderWaiting();
  await click(/^White puzzle W3,/);
  await ben(move);
  const gone = `Ben ${deed} a card that you picked. Choose another.`;
  expect(prompt()).toBe(gone);
  await ben(...passes(2));
  expect([prompt(), reasonOf('Confirm')]).toEqual([gone, 'That puzzle is not face up on the table.']);
  await click(/^Black puzzle B1,/);
  expect(reasonOf('Confirm')).toBeNull();
});

test('a planned order of recycling says when one of its cards has gone', async () => {
  const { ben } = renderWaiting();
  await click('Recycle white row');
  await click(/^White puzzle W3,/);
  await ben(take('W3'), ...passes(2));
  expect(prompt()).toBe('Ben took a card that you picked. Cancel, and start again.');
  expect(reasonOf('Confirm')).not.toBeNull();
});

test('the invitation says that no one sees the plan, until there is news of the rival', async () => {
  const { ben } = renderWaiting();
  expect(prompt()).toBe('While you wait, plan your next move. Try a piece or a card. No one sees it.');
  await ben(...passes(1));
  expect(prompt()).toBe('While you wait, plan your next move. Ben passes.');
});

test('a dragged piece stays in hand while the rival moves and the turn arrives', async () => {
  const { ben } = renderWaiting();
  gridOf('W2').getBoundingClientRect = () => new DOMRect(0, 0, 100, 100);
  document.elementFromPoint = () => gridOf('W2');
  const domino = button(/^Domino, 1 in supply/);
  fireEvent.pointerDown(domino, { clientX: 500, clientY: 500 });
  fireEvent.pointerMove(domino, { clientX: 400, clientY: 400 });
  await ben(take('W3'), ...passes(2));
  fireEvent.pointerUp(domino, { clientX: 50, clientY: 40 });
  expect([cellOf('W2', 7).ariaLabel, reasonOf('Confirm')]).toEqual(['Row 2, column 3, drafted domino', null]);
});

test('Enter on Confirm just before the turn is not kept, and just after it sends once', async () => {
  const { ben, sent } = renderWaiting();
  await click(/^Single, \d+ in reserve/);
  button('Confirm').focus();
  await ben(...passes(2));
  await userEvent.keyboard('{Enter}');
  await ben(take('W3'));
  expect(sent).toEqual([]);
  await userEvent.keyboard('{Enter}{Enter}');
  expect(sent).toEqual([{ type: 'takePiece', piece: 'O1' }]);
});

test('after the last turn the plan is for finishing touches, and after those there is none', async () => {
  const { ben } = renderWaiting(TOUCHES.slice(0, -3));
  expect(prompt()).toContain('plan your finishing touches');
  await click(/^Domino, 1 in supply/);
  await userEvent.click(cellOf('W2', 7));
  await click('Finish');
  expect(prompt()).toContain('Planned: Place the domino for 1 point, then finish.');
  await ben(...passes(3));
  await click('Confirm');
  expect([heading(), reasonOf('Confirm')]).toEqual(['Ben’s turn', 'It is not your turn.']);
  expect(button(/^Single, \d in supply/).ariaDisabled).toBe('true');
});

test('Hint and Undo wait for the turn', () => {
  renderWaiting(WAITING, { planAhead: true, hint: () => new Promise(() => {}) });
  expect([reasonOf('Hint'), reasonOf('Undo')]).toEqual(['It is not your turn.', expect.any(String)]);
});

test('without planAhead the table is still while the rival plays', async () => {
  renderWaiting(WAITING, {});
  await click(/^White puzzle W3,/);
  expect([button(/^White puzzle W3,/).ariaPressed, reasonOf('Confirm')]).toEqual([
    'false',
    'It is not your turn.',
  ]);
});
