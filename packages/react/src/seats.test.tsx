import { act, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { GameSessionManager, HumanPlayer, HumanPlayerActionCreationManager, ONLOOKER } from '@turnsmith/core';
import { readRecord, type ActionPlayer, type Refusal } from '@turnsmith/core';
import { bazaar, bazaarConstructors, bid, grab, type Bazaar } from '@turnsmith/core/test-support/bazaar';
import { StrictMode, type ReactNode } from 'react';
import { expect, test } from 'vitest';
import {
  CancelButton,
  ConfirmButton,
  createHooks,
  Inspector,
  TurnsmithProvider,
  UndoButton,
} from './index.js';
import { useResumedGame, type TurnsmithProviderProps } from './index.js';

const hooks = createHooks<typeof bazaarConstructors>();
const never = () => new Promise<never>(() => {});
const silent = { getActionAsync: never, getRewardAsync: never };

function Zone() {
  const { modify } = hooks.useCreator('act');
  const view = hooks.useView();
  const movers = hooks.useLog().map(({ seat }) => seat);
  return (
    <>
      <output>{`seat ${view.seat} bids ${view.bid} after ${movers.join()}`}</output>
      <button onClick={() => modify(grab(2))}>Grab</button>
      <button onClick={() => modify(bid(7))}>Bid</button>
      <ConfirmButton />
      <UndoButton />
    </>
  );
}

function start(...players: (ActionPlayer<Bazaar> | HumanPlayer<Bazaar>)[]) {
  const manager = new HumanPlayerActionCreationManager(bazaarConstructors);
  const seats = ['North', '<b>South</b>', 'East'].map((name) => ({ name }));
  const setup = { players: players.length };
  const session = new GameSessionManager({
    game: bazaar,
    setup,
    seats,
    players,
    actionManager: manager,
    pause: () => pause,
  });
  let pause: Promise<never> | undefined;
  void session.run();
  const table = (
    children: ReactNode,
    props: Partial<TurnsmithProviderProps<typeof bazaarConstructors>> = {},
  ) => (
    <StrictMode>
      <TurnsmithProvider manager={manager} session={session} {...props}>
        {children}
      </TurnsmithProvider>
    </StrictMode>
  );
  return { manager, session, table, freeze: () => (pause = never()) };
}

const status = () => screen.queryByRole('status')?.textContent;
const reasonOf = (name: string) => {
  const id = screen.getByRole('button', { name }).getAttribute('aria-describedby');
  return id && document.getElementById(id)!.textContent;
};
async function click(...names: string[]) {
  for (const name of names) await userEvent.click(screen.getByRole('button', { name }));
}

test('on a seat’s feed alone, Confirm follows what another seat does to the draft', async () => {
  const { session, table } = start(new HumanPlayer(), silent);
  render(table(<Zone />, { session: session.feedFor(0) }));
  await click('Grab');
  act(() => void session.play(grab(2), 1));
  expect(reasonOf('Confirm')).toBe('Stall 2 is taken.');
  act(() => void session.undo(1));
  await click('Confirm');
  expect(session.record.moves).toEqual([grab(2)]);
});

test('Undo takes back a sealed pick from under a later move, and the log follows', async () => {
  const { session, table } = start(new HumanPlayer(), silent, silent);
  render(table(<Zone />));
  await click('Bid', 'Confirm');
  act(() => void session.play(bid(1), 2));
  expect(status()).toBe('seat 0 bids 7 after 0,2');
  await click('Undo');
  expect(status()).toBe('seat 0 bids null after 2');
});

test.each([1, ONLOOKER])(
  'a table fixed to seat %i shows no other plan or options, and cannot undo',
  async (seat) => {
    const { manager, session, table, freeze } = start(new HumanPlayer(), silent);
    const seen: unknown[] = [];
    function Spy() {
      seen.push(
        hooks.useActionState((state) => state),
        hooks.usePosition((position) => position),
      );
      return <UndoButton />;
    }
    render(table(<Spy />, { seat }));
    void freeze();
    await act(async () => {
      manager.modify('act', grab(0));
      manager.modify('act', bid(987));
      manager.confirm();
    });
    await click('Undo');
    expect([manager.state.plan?.remaining, session.state.moveCount]).toEqual([[bid(987)], 1]);
    expect(JSON.stringify(seen)).toContain('"reward"');
    expect(JSON.stringify(seen)).not.toMatch(/987|71/);
  },
);

test('the curtain hides each person’s side until they ask for it, and a double click does not', async () => {
  const { table } = start(new HumanPlayer(), new HumanPlayer());
  render(table(<Zone />, { curtain: true }));
  expect(status()).toBeUndefined();
  await click('I am North', 'Bid', 'Confirm');
  expect([status(), screen.getByRole('heading').textContent]).toEqual([undefined, 'Pass to <b>South</b>']);
  act(
    () =>
      void screen.getByRole('button').dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 2 })),
  );
  expect(status()).toBeUndefined();
  await click('I am <b>South</b>');
  expect(status()).toBe('seat 1 bids null after 0');
});

test('one person has no curtain', () => {
  render(start(new HumanPlayer(), silent).table(<Zone />, { curtain: true }));
  expect(status()).toBe('seat 0 bids null after ');
});

test('one function rewords every refusal, and a new one takes effect at once', async () => {
  const { session, table } = start(new HumanPlayer(), silent);
  const reword = ({ code, params, source }: Refusal) => `${source ?? 'game'}/${code}/${params?.stall ?? ''}`;
  const zones = [<Zone key="zone" />, <CancelButton key="cancel" title="Escape" />];
  const { rerender } = render(table(zones, { reword }));
  expect(['Confirm', 'Undo', 'Cancel'].map(reasonOf)).toEqual(
    ['no-action', 'nothing-to-undo', 'nothing-to-cancel'].map((code) => `turnsmith/${code}/`),
  );
  expect(screen.getByRole('button', { name: 'Cancel' }).title).toBe('Escape');
  await click('Grab');
  act(() => void session.play(grab(2), 1));
  expect(reasonOf('Confirm')).toBe('game/taken/2');
  rerender(table(zones, { reword: () => undefined }));
  expect(reasonOf('Confirm')).toBe('Stall 2 is taken.');
});

test('a selector that returns a Date updates', () => {
  const { session, table } = start(silent, silent);
  const Day = () => <output>{hooks.usePosition(({ moveCount }) => new Date(moveCount)).getTime()}</output>;
  render(table(<Day />));
  act(() => void session.play(grab(1), 0));
  expect(status()).toBe('1');
});

test('a refused record is handed to the component, which stays on the page', () => {
  function Resume() {
    const players = [silent];
    const { error } = useResumedGame(bazaarConstructors, () => ({
      game: bazaar,
      record: readRecord('{}'),
      players,
    }));
    return <output>{error?.code}</output>;
  }
  render(<Resume />);
  expect(status()).toBe('not-a-record');
});

test('the inspector names the seats that are asked, and on a feed shows events alone', () => {
  const { session, table } = start(new HumanPlayer(), silent, silent);
  const { container } = render(table(<Inspector />, { session: session.feedFor(0) }));
  act(() => void session.play(bid(987), 1));
  expect(container.textContent).toMatch(/seats 0, 2.*seat 1 played/);
  expect(container.textContent).not.toContain('987');
});

test('an inner provider keeps the outer one’s seat', async () => {
  const { manager, session, table } = start(new HumanPlayer(), new HumanPlayer());
  const inner = (
    <TurnsmithProvider manager={manager} session={session}>
      <Zone />
    </TurnsmithProvider>
  );
  render(table(inner, { seat: 1 }));
  await userEvent.click(screen.getByRole('button', { name: 'Bid' }));
  expect(screen.getByRole('status').textContent).toMatch(/^seat 1 /);
  expect(manager.state).toMatchObject({ request: { seat: 0 }, draft: null });
});
