import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager } from '@turnsmith/core';
import { ladderConstructors, type Ladder } from '@turnsmith/core/test-support/ladder';
import { narrowLadder, PEEK, waitingTable } from '@turnsmith/core/test-support/narrow-ladder';
import { StrictMode } from 'react';
import { expect, test } from 'vitest';
import {
  CancelButton,
  ConfirmButton,
  createHooks,
  TurnsmithProvider,
  type TurnsmithProviderProps,
} from './index.js';

const hooks = createHooks<typeof ladderConstructors>();

function Zone() {
  const { modify } = hooks.useCreator('climb');
  const { stepBack } = hooks.useControls();
  return (
    <>
      <output>{hooks.useDraft('climb')?.join() ?? 'nothing'}</output>
      <button onClick={() => modify(1)}>Climb</button>
      <button onClick={stepBack}>Back</button>
      <CancelButton />
      <ConfirmButton />
    </>
  );
}

function show(props: TurnsmithProviderProps<typeof ladderConstructors>) {
  render(
    <StrictMode>
      <TurnsmithProvider {...props}>
        <Zone />
      </TurnsmithProvider>
    </StrictMode>,
  );
}

const press = (name: string) => userEvent.click(screen.getByRole('button', { name }));
const draft = () => screen.getByRole('status').textContent;

test('with planAhead the same zone drafts out of turn, and the reason can be reworded', async () => {
  const { manager, session, rival } = waitingTable();
  show({
    manager,
    session,
    planAhead: true,
    reword: ({ code }) => (code === 'not-yet' ? 'Gleich.' : undefined),
  });
  for (const name of ['Climb', 'Climb', 'Back', 'Confirm']) await press(name);
  expect(screen.getByRole('button', { name: 'Confirm', description: 'Gleich.' }).ariaDisabled).toBe('true');

  await act(async () => rival(PEEK, PEEK, PEEK));
  expect([draft(), session.state.moveCount]).toEqual(['1', 3]);
  await press('Confirm');
  expect(session.view(1).heights).toEqual([0, 1]);
});

test.each([{}, { seat: 1 }, { planAhead: true }])(
  'the controls’ calls need no `this`, with %j',
  async (props) => {
    const { manager, session, rival } = waitingTable();
    rival(PEEK, PEEK, PEEK);
    show({ manager, session, ...props });
    for (const name of ['Climb', 'Climb', 'Back']) await press(name);
    expect(draft()).toBe('1');
  },
);

test('two providers that plan ahead show one draft', async () => {
  const { manager, session } = waitingTable();
  show({ manager, session, planAhead: true });
  show({ manager, session, planAhead: true });
  for (const button of screen.getAllByRole('button', { name: 'Climb' })) await userEvent.click(button);
  expect(screen.getAllByRole('status').map(({ textContent }) => textContent)).toEqual(['1,1', '1,1']);
});

test('without it, a press out of turn does nothing', async () => {
  const { manager, session } = waitingTable();
  show({ manager, session });
  await press('Climb');
  expect(draft()).toBe('nothing');
  expect(screen.getByRole('button', { name: 'Confirm', description: 'It is not your turn.' })).toBeDefined();
});

test.each([
  ['a shared screen drafts for whoever is asked', undefined, [1]],
  ['a table of one seat plans for it, unseen by the other', 1, null],
])('with two people, %s', async (_name, seat, managersDraft) => {
  const manager = new HumanPlayerActionCreationManager(ladderConstructors);
  const players = [new HumanPlayer<Ladder>(), new HumanPlayer<Ladder>()];
  const session = new GameSessionManager({ game: narrowLadder, setup: {}, players, actionManager: manager });
  void session.run();
  show({ manager, session, seat, planAhead: true });
  await press('Climb');
  expect([draft(), manager.state.draft]).toEqual(['1', managersDraft]);
});
