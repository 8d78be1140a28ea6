import { act, fireEvent, screen } from '@testing-library/react';
import { legalPlacements, PIECES, shapeOf } from '@turnsmith/inlay';
import { Profiler } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { ActionZone } from '../action-zone/action-zone.js';
import { ReserveZone } from '../piece-zone/reserve-zone.js';
import { SupplyZone } from '../piece-zone/supply-zone.js';
import { PlayerZone } from '../player-zone/player-zone.js';
import { PuzzleZone } from '../puzzle-zone/puzzle-zone.js';
import { Players } from '../status/players.js';
import { TurnStatus } from '../status/turn-status.js';
import { button, gridOf, renderZones } from '../test-support/render-table.js';
import { REACH } from './hand.js';
import { anchorOf, centerOf, Landings } from './landing.js';

afterEach(() => vi.useRealTimers());

const rest = () => act(() => void vi.advanceTimersByTime(300));

/** Whether each ghost that has been slid into sight fits. */
const ghosts = () =>
  [...document.querySelectorAll<HTMLElement>('[data-look]')]
    .filter(({ style }) => style.transform)
    .map((picture) => picture.querySelector('[data-fits]')!.getAttribute('data-fits'));

test('moving a held piece renders nothing until it rests, and tells the manager nothing', () => {
  vi.useFakeTimers();
  const rendered: string[] = [];
  const zones = {
    puzzles: <PuzzleZone />,
    reserve: <ReserveZone />,
    player: <PlayerZone />,
    supply: <SupplyZone />,
    actions: <ActionZone />,
    turn: <TurnStatus />,
    players: <Players onOpen={() => {}} />,
  };
  const table = renderZones(
    Object.entries(zones).map(([id, zone]) => (
      <Profiler key={id} id={id} onRender={() => rendered.push(id)}>
        {zone}
      </Profiler>
    )),
  );
  gridOf('W1').getBoundingClientRect = () => new DOMRect(0, 0, 100, 100);
  const domino = button(/Domino, 1 in supply/);
  const moveTo = (clientX: number, clientY: number) => fireEvent.pointerMove(domino, { clientX, clientY });
  fireEvent.pointerDown(domino, { clientX: 500, clientY: 500 });
  moveTo(400, 400);
  const lifted = table.state();

  rendered.length = 0;
  moveTo(300, 300);
  expect(ghosts()).toEqual([]);
  moveTo(40, 30);
  expect(ghosts()).toEqual(['true']);
  moveTo(90, 95);
  expect(ghosts()).toEqual(['false']);
  expect(rendered).toEqual([]);
  rest();
  expect(screen.getByText('The domino does not fit here.')).toBeTruthy();
  expect(rendered).toEqual(['player']);
  expect(table.state()).toBe(lifted);
});

test.each(PIECES)('every placement of %s can be reached from one cell, as the keyboard must', (piece) => {
  const fits = legalPlacements(
    { id: 'W', color: 'white', points: 0, reward: 'O1', rows: Array(5).fill('.....') },
    piece,
  );
  for (const cells of fits)
    expect(new Landings(fits, shapeOf(cells)).nearestFit(centerOf([anchorOf(cells)]), REACH.exact)).toEqual(
      cells,
    );
});

test('a piece with one place on a card goes there from any corner of it', () => {
  vi.useFakeTimers();
  const table = renderZones(
    <>
      <PlayerZone />
      <SupplyZone />
    </>,
  );
  gridOf('W2').getBoundingClientRect = () => new DOMRect(0, 0, 100, 100);
  const domino = button(/Domino, 1 in supply/);
  fireEvent.pointerDown(domino, { clientX: 500, clientY: 500 });
  fireEvent.pointerMove(domino, { clientX: 95, clientY: 95 });
  rest();
  expect(ghosts()).toEqual(['true']);
  expect(screen.getByText('The domino fits here.')).toBeTruthy();
  expect(table.state().actionType).toBe('place');
});
