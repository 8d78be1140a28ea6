import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { expect, test } from 'vitest';
import type { InlayTableOptions } from '../table/props.js';
import { Tabletop } from '../table/tabletop.js';
import { button, cellOf, click, prompt, renderAtWorkbench } from '../test-support/render-table.js';
import { passes, SETUP, take, TOUCHES, WORKBENCH } from '../test-support/workbench.js';

const DOMINO = { type: 'place', puzzle: 'W2', piece: 'I2', cells: [7, 12] };
const single = (cell: number) => ({ type: 'place', puzzle: 'W1', piece: 'O1', cells: [cell] });
const hint = async () => ({ move: { ...single(8), type: 'place', piece: 'O1' } as const, text: 'Try this.' });

const sitDown = (moves = WORKBENCH, options: InlayTableOptions = {}) =>
  renderAtWorkbench(<Tabletop {...options} />, { moves, confirmButton: false });

async function lay(piece: string, puzzle: string, cell: number) {
  await click(new RegExp(`^${piece}, \\d in supply`));
  await userEvent.click(cellOf(puzzle, cell));
}

test('Finish plays the drafted pieces first', async () => {
  const { sent } = sitDown(TOUCHES);
  await lay('Domino', 'W2', 7);
  await click('Finish');
  expect(prompt()).toBe('Place the domino for 1 point, then finish. That completes 1 puzzle.');
  await click('Confirm');
  expect(sent).toEqual([DOMINO, { type: 'endFinishingTouches' }]);
});

test('Pass plays the drafted pieces first, with their reward, and a second press takes it back', async () => {
  const table = sitDown();
  await lay('Domino', 'W2', 7);
  await click('Pass');
  await click('Pass');
  expect(table.state().actions).toEqual([DOMINO]);
  await click('Pass');
  await click('Confirm');
  expect(table.sent).toEqual([DOMINO, { type: 'chooseReward', piece: 'L2' }, ...passes(2)]);
});

test('a press on a card that cannot be taken leaves the pieces, and says why', async () => {
  const table = sitDown([...WORKBENCH, take('W3'), take('W4')]);
  await lay('Single', 'W1', 6);
  await click(/^Black puzzle B1,/);
  expect(table.state().actions).toEqual([single(6)]);
  expect(prompt()).toMatch(/four|4/);
});

test.each([[/^Single, \d+ in reserve/], [/^Square, \d+ in reserve/], [/^Black puzzle B1,/], ['Hint']])(
  'pieces that %s pushes aside can be restored, whatever was browsed before and after',
  async (name) => {
    const table = sitDown(WORKBENCH, { hint });
    const browse = async () => {
      for (const id of ['B2', 'B3', 'B4', 'B2', 'B3']) await click(new RegExp(`^Black puzzle ${id},`));
    };
    await browse();
    await lay('Single', 'W1', 6);
    await lay('Single', 'W1', 7);
    await click(name);
    if (name !== 'Hint') await browse();
    await click('Restore');
    expect(table.state().actions).toEqual([single(6), single(7)]);
  },
);

const keys = (text: string) => () => userEvent.keyboard(text);
const clicks =
  (...names: string[]) =>
  async () => {
    for (const name of names) await click(name);
  };

test.each([
  ['Escape', keys('{Escape}')],
  ['Cancel', clicks('Cancel')],
  ['a second press on Master', clicks('Master', 'Master')],
  ['Ctrl+Z', keys('{Control>}z{/Control}')],
  ['Undo and Redo', clicks('Undo', 'Redo')],
  ['two hints', clicks('Hint', 'Hint')],
  ['a hint that is canceled', clicks('Hint', 'Cancel')],
])(
  'after %s, Restore brings back the person’s newest pieces, and then older ones',
  async (_name, interrupt) => {
    const table = sitDown([...WORKBENCH, { type: 'pass' }], { hint });
    await lay('Domino', 'W2', 7);
    await click('Cancel');
    await lay('Single', 'W1', 6);
    await lay('Single', 'W1', 7);
    await interrupt();
    await click('Restore');
    expect(table.state().draft).toMatchObject({ placements: [{ cells: [6] }, { cells: [7] }] });
    await click('Restore');
    expect(table.state().actions).toEqual([DOMINO]);
  },
);

test('Redo keeps the pieces that were drafted since the undo', async () => {
  const table = sitDown([...WORKBENCH, { type: 'pass' }]);
  await click('Undo');
  await lay('Single', 'W1', 6);
  await click('Redo');
  await click('Restore');
  expect(table.state().actions).toEqual([single(6)]);
});

test.each([[/^Recycle.* white/], [/^Recycle.* black/]])(
  'an order of cards can be restored after %s',
  async (name) => {
    const table = sitDown();
    await click(/^Recycle.* white/);
    await click(/^White puzzle W4,/);
    await click(name);
    await click('Restore');
    expect(table.state().draft).toEqual({ row: 'white', order: ['W4'] });
  },
);

test('pieces that Master takes over are not offered a second time', async () => {
  sitDown();
  await lay('Single', 'W1', 6);
  await click('Master');
  expect(screen.queryByRole('button', { name: 'Restore' })).toBeNull();
});

test('Undo and Redo during a reward say that the rest of the plan is dropped', async () => {
  sitDown(WORKBENCH, { autoReward: false });
  await lay('Domino', 'W2', 7);
  await click('Pass');
  await click('Confirm');
  await click('Undo');
  await click('Redo');
  expect(prompt()).toContain('The rest of your plan was not played.');
  expect(document.activeElement).toBe(button(/^Corner, \d+ in reserve/));
});

test('the prompt offers no single when the reserve has none', () => {
  const single = { type: 'takePiece', piece: 'O1' } as const;
  renderAtWorkbench(<Tabletop />, { setup: { ...SETUP, piecesPerShape: 4 }, moves: [single, single] });
  expect(screen.getByRole('button', { name: 'Single, 0 in reserve' }).dataset.target).toBeUndefined();
  expect(prompt()).toBe('Take a puzzle. You can also take a marked piece, or exchange a piece.');
});
