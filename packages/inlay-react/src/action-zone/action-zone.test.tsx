import { act, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import type { InlayMove } from '@turnsmith/inlay';
import { expect, test } from 'vitest';
import type { HintSource, InlayTableOptions } from '../table/props.js';
import { click, prompt, reasonOf, renderZones, type Options } from '../test-support/render-table.js';
import { passes, take } from '../test-support/workbench.js';
import { ActionZone } from './action-zone.js';

const renderActions = (props: InlayTableOptions = {}, options?: Options) =>
  renderZones(<ActionZone {...props} />, { confirmButton: false, ...options });

const FILL_W2 = { puzzle: 'W2', piece: 'I2', cells: [7, 12] } as const;

test('Pass drafts the rest of the turn, and sends nothing before Confirm', async () => {
  const table = renderActions();
  await click('Pass');
  expect([prompt(), table.sent]).toEqual(['Pass 3 actions? That ends your turn.', []]);
  await click('Confirm');
  expect(table.sent).toEqual(passes(3));
  expect(screen.getByRole('status').textContent).toContain('Player 2’s turn.');
});

test('a single action can be passed too', async () => {
  const table = renderActions();
  await click('Pass');
  await userEvent.click(screen.getByRole('checkbox', { name: 'Rest of the turn' }));
  await click('Confirm');
  expect(table.sent).toEqual(passes(1));
});

test('a press on a button that is off shows its reason', async () => {
  renderActions({}, { moves: [] });
  await click('Master');
  expect(prompt()).toMatch(/^You have no puzzle to place a piece on/);
});

test('a reward with one option is taken, and undo and redo pass over it', async () => {
  const table = renderActions();
  const corners = () => table.view().players[0]!.supply.L2;
  table.modify('place', FILL_W2);
  await click('Confirm');
  expect(corners()).toBe(1);
  await click('Undo');
  expect([corners(), table.view().actionsLeft]).toEqual([0, 3]);
  await click('Redo');
  expect([corners(), table.view().actionsLeft, table.sent.length]).toEqual([1, 2, 2]);
});

test('with the setting off, the reward waits for the player', async () => {
  const table = renderActions({ autoReward: false });
  table.modify('place', FILL_W2);
  await click('Confirm');
  expect(prompt()).toBe('Choose your reward. Take the corner from the reserve.');
});

test('Undo says why it cannot take back a revealed card', async () => {
  const table = renderActions();
  table.modify('takePuzzle', { deck: 'white' });
  await click('Confirm');
  expect(reasonOf('Undo')).toMatch(/revealed something/);
});

function slowHint() {
  const calls: { signal: AbortSignal; answer: (move: InlayMove) => void }[] = [];
  const hint: HintSource = (_view, signal) =>
    new Promise((resolve) =>
      calls.push({ signal, answer: (move) => resolve({ move, text: 'It pays well.' }) }),
    );
  return { hint, calls };
}

test('Hint drafts a move and says what it achieves, and the person confirms it', async () => {
  const { hint, calls } = slowHint();
  const table = renderActions({ hint });
  await click('Hint');
  expect(reasonOf('Hint')).toMatch(/Looking/);
  await act(async () => calls[0]!.answer(take('B1')));
  expect([prompt().trim(), table.sent]).toEqual(['It pays well.', []]);
  await click('Confirm');
  expect(table.sent).toEqual([take('B1')]);
});

test('a late hint does not replace what the person has drafted since', async () => {
  const { hint, calls } = slowHint();
  const table = renderActions({ hint });
  await click('Hint');
  await click('Pass');
  expect(calls[0]!.signal.aborted).toBe(true);
  await act(async () => calls[0]!.answer(take('B1')));
  expect([table.state().actionType, reasonOf('Hint')]).toEqual(['pass', null]);
});

test('a hint that fails says so, and can be asked for again', async () => {
  renderActions({ hint: () => Promise.reject(new Error('No worker')) });
  await click('Hint');
  expect([prompt().trim(), reasonOf('Hint')]).toEqual(['No hint could be found. Try again.', null]);
});

test('what the solo opponent did is shown at the start of the next turn', async () => {
  renderActions({}, { setup: { players: 1 }, moves: [] });
  await click('Pass');
  await click('Confirm');
  expect(prompt()).toBe('Take a puzzle. The opponent removes a lock from each column.');
});
