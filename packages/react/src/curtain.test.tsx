import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defineGame, fixedAction, GameSessionManager, HumanPlayer, OK } from '@turnsmith/core';
import { HumanPlayerActionCreationManager } from '@turnsmith/core';
import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import { createHooks, TurnsmithProvider } from './index.js';

interface State {
  readonly moves: number;
  readonly hands: readonly (readonly string[])[] | null;
}

/** A turn has two moves. The hands are dealt after `dealtAt` moves, and played out two moves later. */
const cardGame = (dealtAt: number) => {
  const stateAfter = (moves: number): State => ({
    moves,
    hands: moves >= dealtAt && moves < dealtAt + 2 ? [['ace'], ['king']] : null,
  });
  return defineGame({
    setup: () => stateAfter(0),
    request: ({ moves }) => ({ kind: 'action', seat: (moves >> 1) % 2, turn: moves >> 1 }),
    view: ({ hands }, seat) => ({ seat, hand: hands?.[seat] ?? [] }),
    verify: () => OK,
    apply: ({ moves }, _move: 'step') => ({ state: stateAfter(moves + 1) }),
  });
};
type CardGame = ReturnType<typeof cardGame>;

const constructors = { step: fixedAction<CardGame>('step') };
const hooks = createHooks<typeof constructors>();
const silent = { getActionAsync: () => new Promise<never>(() => {}) };

function share(game: CardGame, options: { curtain?: boolean; isRivalABot?: true; isNested?: true } = {}) {
  const { curtain, isRivalABot, isNested } = options;
  const manager = new HumanPlayerActionCreationManager(constructors);
  const players = [new HumanPlayer<CardGame>(), isRivalABot ? silent : new HumanPlayer<CardGame>()];
  const session = new GameSessionManager({ game, players, actionManager: manager });
  void session.run();
  const drawn: string[] = [];
  function Hand() {
    const { seat, hand } = hooks.useView();
    drawn.push(...hand);
    return <output>{`seat ${seat}: ${hand.join()}`}</output>;
  }
  render(
    <StrictMode>
      <TurnsmithProvider manager={manager} session={session} curtain={curtain}>
        {isNested ? (
          <TurnsmithProvider manager={manager} session={session}>
            <Hand />
          </TurnsmithProvider>
        ) : (
          <Hand />
        )}
      </TurnsmithProvider>
    </StrictMode>,
  );
  const play = async (moves: number) => {
    for (let count = 0; count < moves; count++)
      await act(async () => void session.play('step', session.state.request!.seat));
  };
  return { drawn, play };
}

const shown = () => (screen.queryByRole('status') ?? screen.getByRole('heading')).textContent;

test('private hands get a curtain unasked, and keep it once they are played out', async () => {
  const { drawn, play } = share(cardGame(0));
  expect([shown(), drawn]).toEqual(['Pass to Player 1', []]);
  await userEvent.click(screen.getByRole('button', { name: 'I am Player 1' }));
  expect(shown()).toBe('seat 0: ace');
  await play(2);
  expect(shown()).toBe('Pass to Player 2');
});

test.each([
  ['within a turn', 1, 'Pass to Player 1'],
  ['as a turn ends', 2, 'Pass to Player 2'],
])('a hand that is dealt %s is never drawn before the curtain', async (_, dealtAt, curtain) => {
  const { drawn, play } = share(cardGame(dealtAt));
  expect(shown()).toBe('seat 0: ');
  await play(dealtAt);
  expect([shown(), drawn]).toEqual([curtain, []]);
});

test('a provider inside another adds no second curtain', async () => {
  share(cardGame(0), { isNested: true });
  await userEvent.click(screen.getByRole('button', { name: 'I am Player 1' }));
  expect(shown()).toBe('seat 0: ace');
});

test('views that differ only in their seat get no curtain', async () => {
  await share(cardGame(Infinity)).play(2);
  expect(shown()).toBe('seat 1: ');
});

test.each([
  ['curtain={false}', cardGame(0), { curtain: false }],
  ['perfectInformation', { ...cardGame(0), perfectInformation: true }, {}],
  ['a bot as the only rival', cardGame(0), { isRivalABot: true } as const],
])('there is no curtain with %s', (_, game, options) => {
  share(game, options);
  expect(shown()).toBe('seat 0: ace');
});
