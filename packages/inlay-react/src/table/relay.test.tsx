import { act, render, screen } from '@testing-library/react';
import { ONLOOKER } from '@turnsmith/core';
import { inlay, inlayActionConstructors, type InlayMove } from '@turnsmith/inlay';
import { createHarness, waitingPlayer } from '@turnsmith/testing';
import { expect, test } from 'vitest';
import { click, prompt } from '../test-support/render-table.js';
import { passes } from '../test-support/workbench.js';
import { InlayTable } from './inlay-table.js';

const SINGLE: InlayMove = { type: 'takePiece', piece: 'O1' };
const HINT = 'A single helps.';

/** Ann and Dan hold the markers, and the reserve has one single. */
function renderRelay(seat = 0) {
  const table = createHarness({
    game: inlay,
    constructors: inlayActionConstructors,
    setup: { players: 6, relay: true, piecesPerShape: 7 },
    players: Object.fromEntries([1, 2, 3, 4, 5].map((other) => [other, waitingPlayer])),
    seats: ['Ann', 'Ben', 'Cat', 'Dan', 'Eve', 'Fay'].map((name) => ({ name })),
  });
  render(
    <InlayTable
      session={table.session.feedFor(seat)}
      manager={table.manager}
      animationSpeed="off"
      hint={() => Promise.resolve({ move: SINGLE, text: HINT })}
      planAhead
    />,
  );
  const dan = async (...his: InlayMove[]) => {
    for (const move of his) await act(() => table.play(3, move));
  };
  return { dan };
}

const heading = () => screen.getAllByRole('heading')[0]!.textContent;

test('the top bar names both who move, until one is done', async () => {
  const { dan } = renderRelay();
  expect(heading()).toBe('Your turn, and Dan’s');
  await dan(...passes(3));
  expect(heading()).toBe('Your turn');
});

test('an onlooker is told both names', () => {
  renderRelay(ONLOOKER);
  expect(heading()).toBe('Ann and Dan play');
});

test('a hint outlasts the other holder’s moves, until one spoils it', async () => {
  const { dan } = renderRelay();
  await click('Hint');
  await dan({ type: 'pass' });
  expect(prompt()).toContain(HINT);
  await dan(SINGLE);
  expect(prompt()).not.toContain(HINT);
});

test('a refusal outlasts the other holder’s turn, and goes with the person’s next choice', async () => {
  const { dan } = renderRelay();
  await click('Master');
  await dan(SINGLE, ...passes(2));
  expect(prompt()).toContain('You have no puzzle');
  await click('Pass');
  expect(prompt()).toContain('Pass 3 actions?');
});
