import { screen } from '@testing-library/dom';
import { act, render } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { GameSessionManager, HumanPlayerActionCreationManager, type Player } from '@turnsmith/core';
import { market, marketConstructors } from '@turnsmith/core/test-support/market';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createStore } from 'zustand/vanilla';
import type { GameEntry } from '../games/game-entry.js';
import type { SettingsStore } from '../settings/settings.js';
import { OptionalAnswers } from './optional-answers.js';
import { seatPlayers } from './seat-players.js';

/** `null` is a person. */
function table(bots: (Player['getActionAsync'] | null)[]) {
  const createBot = (_name: string, seat: number) => ({ getActionAsync: bots[seat]! });
  const seats = ['Ann', 'Ben', 'Cy'].map((name, seat) => ({ name, ...(bots[seat] && { bot: 'any' }) }));
  const mishaps: unknown[] = [];
  const players = seatPlayers({ game: market, createBot } as unknown as GameEntry, seats, {
    settings: createStore(() => ({ speed: 'instant' })) as unknown as SettingsStore,
    isFollowing: () => false,
    onFault: (fault) => mishaps.push(fault),
    onStuck: (fault) => new Promise(() => mishaps.push(fault)),
  });
  const manager = new HumanPlayerActionCreationManager(
    marketConstructors,
  ) as HumanPlayerActionCreationManager;
  const session = new GameSessionManager({
    game: market,
    setup: { players: 3 },
    seats,
    players,
    actionManager: manager,
  } as never);
  void session.run();
  onTestFinished(() => session.abort());
  return { session, manager, mishaps };
}

function useFakeTimers() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
}

test('on a shared screen, a person takes the screen to answer an offer, and gives it back', async () => {
  const { session, manager } = table([null, null, null]);
  render(<OptionalAnswers session={session} manager={manager} />);
  expect(screen.queryByRole('status')).toBeNull();
  act(() => void session.play('offer', 0));
  expect(screen.getAllByRole('button').map(({ textContent }) => textContent)).toEqual(['Ben', 'Cy']);
  await userEvent.click(screen.getByRole('button', { name: 'Answer as Cy' }));
  expect(manager.state.request?.seat).toBe(2);
  expect(screen.getByRole('status').textContent).toBe('Cy may answer.');
  await userEvent.click(screen.getByRole('button', { name: 'No answer' }));
  expect(manager.state.request?.seat).toBe(0);
});

test('bots answer a request with a timeout at the same moment, however long they think', async () => {
  useFakeTimers();
  const { session, mishaps } = table([
    null,
    async ({ request }) => (request.timeout ? 'allow' : new Promise(() => {})),
    () => new Promise(() => {}),
  ]);
  session.play('levy', 0);
  await vi.advanceTimersByTimeAsync(2999);
  expect(session.record.moves).toEqual(['levy']);
  await vi.advanceTimersByTimeAsync(1);
  expect([session.record.moves, mishaps]).toEqual([['levy', 'allow', 'allow'], []]);
});

test('a bot that fails or hangs on an offer stays silent, and pauses nothing', async () => {
  useFakeTimers();
  const { session, mishaps } = table([
    null,
    () => Promise.reject(new Error('Oops')),
    () => new Promise(() => {}),
  ]);
  session.play('offer', 0);
  await vi.advanceTimersByTimeAsync(60_000);
  expect([session.record.moves, mishaps]).toEqual([['offer'], []]);
});
