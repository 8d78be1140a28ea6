import { act, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { HumanPlayer, type Player } from '@turnsmith/core';
import { ladder, ladderConstructors, steadyClimber, type Ladder } from '@turnsmith/core/test-support/ladder';
import { Component, Profiler, StrictMode, useEffect, useState, type ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { afterEach, expect, test, vi } from 'vitest';
import {
  ActionButton,
  CancelButton,
  ConfirmButton,
  createHooks,
  Inspector,
  RedoButton,
  TurnsmithProvider,
  UndoButton,
  useGame,
  type CreatorCallbacks,
} from './index.js';

const hooks = createHooks<typeof ladderConstructors>();

function Table({ children, rival = steadyClimber }: { children?: ReactNode; rival?: Player<Ladder> }) {
  const game = useGame(ladderConstructors, () => ({
    game: ladder,
    setup: {},
    players: [new HumanPlayer(), rival],
  }));
  return (
    <TurnsmithProvider {...game}>
      <Heights />
      <ConfirmButton />
      {children}
    </TurnsmithProvider>
  );
}

function Heights() {
  const { seat, heights } = hooks.useView((view) => ({ seat: view.seat, heights: view.heights.join() }));
  return <output>{`seat ${seat} sees ${heights}`}</output>;
}

function Rungs(callbacks: CreatorCallbacks) {
  const { modify } = hooks.useCreator('climb', callbacks);
  return hooks
    .useTargets('climb')
    .map((rungs) => <button key={rungs} onClick={() => modify(rungs)}>{`Up ${rungs}`}</button>);
}

const show = (ui: ReactNode) => render(ui, { wrapper: StrictMode });
const status = () => screen.getByRole('status').textContent;
const reasonOf = (name: string) => {
  const id = screen.getByRole('button', { name }).getAttribute('aria-describedby');
  return id && document.getElementById(id)!.textContent;
};
async function click(...names: string[]) {
  for (const name of names) await userEvent.click(screen.getByRole('button', { name }));
}

afterEach(() => void vi.restoreAllMocks());

test('under StrictMode a zone is told each thing once, and the bot answers', async () => {
  const calls: string[] = [];
  show(
    <Table>
      <Rungs
        onActionRequested={() => calls.push('requested')}
        onActionConfirmed={() => calls.push('confirmed')}
      />
    </Table>,
  );
  await click('Up 2', 'Up 2', 'Up 2', 'Confirm');
  expect(calls).toEqual(['requested', 'confirmed']);
  expect(status()).toBe('seat 0 sees 6,3');
});

test('a controller follows the modes', async () => {
  const modes: string[] = [];
  const Banner = () => (
    <h1>{hooks.useController({ setActionMode: (mode) => modes.push(mode) }).actionMode}</h1>
  );
  show(
    <Table>
      <Rungs />
      <Banner />
    </Table>,
  );
  await click('Up 2', 'Up 1', 'Confirm');
  expect(screen.getByRole('heading').textContent).toBe('RewardSelection');
  expect(modes).toEqual(['ActionCreation', 'RewardSelection']);
});

test('a button that is off says why, does nothing, and keeps its focus', async () => {
  show(
    <Table>
      <Rungs />
      <ActionButton action="climb" />
      <ActionButton action="peek" />
      <CancelButton />
    </Table>,
  );
  await click('Climb');
  expect(screen.getByText('Say how far.').hidden).toBe(false);
  await click('Cancel', 'Up 1', 'Up 1', 'Confirm');
  expect(document.activeElement?.textContent).toBe('Confirm');
  await click('peek');
  expect([reasonOf('peek'), reasonOf('Confirm')]).toEqual([
    'Peek earlier in your turn.',
    'Choose an action first.',
  ]);
});

test('undo and redo move the table and the log, and replay no events', async () => {
  const heard: number[] = [];
  function Log() {
    hooks.useMoveEvents(({ index }) => heard.push(index));
    return <h1>{hooks.useLog().length}</h1>;
  }
  show(
    <Table>
      <Rungs />
      <Log />
      <UndoButton />
      <RedoButton />
    </Table>,
  );
  expect(reasonOf('Undo')).toBe('There is nothing to undo in this turn.');
  await click('Up 2', 'Confirm', 'Undo');
  expect([status(), screen.getByRole('heading').textContent]).toEqual(['seat 0 sees 0,0', '0']);
  await click('Redo');
  expect([status(), heard]).toEqual(['seat 0 sees 2,0', [0]]);
});

test('people who share a screen each see their own view', async () => {
  show(
    <Table rival={new HumanPlayer()}>
      <Rungs />
    </Table>,
  );
  await click('Up 2', 'Up 2', 'Up 2', 'Confirm');
  expect(status()).toBe('seat 1 sees 6,0');
});

test('drafting redraws no zone that does not read the draft', async () => {
  const onRender = vi.fn<() => void>();
  show(
    <Table>
      <Rungs />
      <Profiler id="heights" onRender={onRender}>
        <Heights />
      </Profiler>
    </Table>,
  );
  onRender.mockClear();
  await click('Up 1', 'Up 1');
  expect(onRender).not.toHaveBeenCalled();
  await click('Confirm');
  expect(onRender).toHaveBeenCalled();
});

test('the draft outlives a zone that is swapped for another, but not the last zone', async () => {
  function Layouts() {
    const [layout, setLayout] = useState(0);
    return (
      <>
        {layout < 2 && <Rungs key={layout} />}
        <button onClick={() => setLayout(layout + 1)}>Next</button>
      </>
    );
  }
  show(
    <Table>
      <Layouts />
    </Table>,
  );
  await click('Up 1', 'Next');
  expect(reasonOf('Confirm')).toBeNull();
  await click('Next');
  expect(reasonOf('Confirm')).toBe('Choose an action first.');
});

test('two tables on a page are independent', async () => {
  const [one] = [
    show(
      <Table>
        <Rungs />
      </Table>,
    ),
    show(<Table />),
  ];
  await click('Up 1');
  await userEvent.click(within(one.container).getByRole('button', { name: 'Confirm' }));
  expect(screen.getAllByRole('status').map(({ textContent }) => textContent)).toEqual([
    'seat 0 sees 1,0',
    'seat 0 sees 0,0',
  ]);
});

test('renders on a server, and hydrates with no warning', async () => {
  const logged = vi.spyOn(console, 'error');
  const ui = (
    <Table>
      <Rungs />
      <UndoButton />
      <Inspector />
    </Table>
  );
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(ui);
  expect(status()).toBe('seat 0 sees 0,0');
  await act(async () => void render(ui, { container, hydrate: true }));
  await click('Up 1', 'Confirm');
  expect([status(), logged.mock.calls]).toEqual(['seat 0 sees 1,0', []]);
});

test('a player’s error reaches the error boundary', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {});
  class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
    override state: { error?: Error } = {};
    static getDerivedStateFromError = (error: Error) => ({ error });
    override render = () =>
      this.state.error ? <p role="alert">{this.state.error.message}</p> : this.props.children;
  }
  const rival = {
    ...steadyClimber,
    getActionAsync: () => Promise.reject(Object.assign(new Error('oops'), { name: 'AbortError' })),
  };
  show(
    <Boundary>
      <Table rival={rival}>
        <Rungs />
      </Table>
    </Boundary>,
  );
  await click('Up 2', 'Up 2', 'Up 2', 'Confirm');
  expect(screen.getByRole('alert').textContent).toBe('oops');
});

test('a hook outside a provider says what is missing', () => {
  expect(() => renderToString(<Heights />)).toThrow('inside a <TurnsmithProvider>');
});

test('the inspector shows the draft, the verdict, the participants and a timeline', async () => {
  show(
    <Table>
      <Rungs />
      <Inspector limit={12} />
    </Table>,
  );
  const panel = screen.getByRole('complementary', { name: 'Turnsmith inspector' });
  expect(panel.textContent).toContain('no-action: Choose an action first.');
  await click('Up 2');
  expect(panel.textContent).toMatch(
    /Interactive, ActionCreation.*Draft\[2\].*Verdictok.*creator of climb × 1, player × 1/,
  );
  await click('Confirm');
  const timeline = within(panel)
    .getAllByRole('listitem')
    .map(({ textContent }) => textContent.split(' ')[0]);
  expect(timeline.slice(0, 9).reverse()).toEqual([
    'onActionRequested',
    'modify',
    'onActionConfirmed',
    'setPlayerMode',
    'disconnectFromActionButtons',
    'setAction',
    'seat',
    'setPlayerMode',
    'connectToActionButtons',
  ]);
});

test('the options of useGame can read the manager, so that a pause knows of a running plan', async () => {
  const stepsLeft: number[] = [];
  function Paced() {
    const game = useGame(ladderConstructors, (manager) => ({
      game: ladder,
      setup: {},
      players: [new HumanPlayer(), steadyClimber],
      pause: () => void stepsLeft.push(manager.state.plan?.remaining.length ?? 0),
    }));
    return (
      <TurnsmithProvider {...game}>
        <Rungs />
        <ConfirmButton />
      </TurnsmithProvider>
    );
  }
  show(<Paced />);
  await click('Up 2', 'Up 2', 'Up 2', 'Confirm');
  expect(stepsLeft.slice(0, 3)).toEqual([2, 1, 0]);
});

test('while a bot moves first, the table shows the person’s view and not the bot’s', () => {
  const thinker = { ...steadyClimber, getActionAsync: () => new Promise<never>(() => {}) };
  function BotFirst() {
    const game = useGame(ladderConstructors, () => ({
      game: ladder,
      setup: {},
      players: [thinker, new HumanPlayer()],
    }));
    return (
      <TurnsmithProvider {...game}>
        <Heights />
      </TurnsmithProvider>
    );
  }
  show(<BotFirst />);
  expect(status()).toBe('seat 1 sees 0,0');
});

test('a table that is fixed to one seat neither shows nor makes another seat’s move', async () => {
  function Sides() {
    const game = useGame(ladderConstructors, () => ({
      game: ladder,
      setup: {},
      players: [new HumanPlayer(), new HumanPlayer()],
    }));
    return (
      <>
        <TurnsmithProvider {...game} seat={0}>
          <Rungs />
          <ConfirmButton>First</ConfirmButton>
        </TurnsmithProvider>
        <TurnsmithProvider {...game} seat={1}>
          <Meddler />
          <ConfirmButton>Second</ConfirmButton>
        </TurnsmithProvider>
      </>
    );
  }
  function Meddler() {
    const { modify } = hooks.useCreator('climb');
    return <button onClick={() => modify(9)}>Meddle {hooks.useDraft('climb')}</button>;
  }
  show(<Sides />);
  await click('Up 1', 'Meddle', 'Second');
  expect([reasonOf('First'), reasonOf('Second')]).toEqual([null, 'It is not your turn.']);
});

test('a selector may build nested objects', async () => {
  const Nested = () => (
    <h1>{hooks.useView((view) => view.heights.map((height) => ({ height })))[0]?.height}</h1>
  );
  show(
    <Table>
      <Rungs />
      <Nested />
    </Table>,
  );
  await click('Up 2', 'Confirm');
  expect(screen.getByRole('heading').textContent).toBe('2');
});

test('the log keeps its old entries, and loses one that is undone and replaced', async () => {
  let log: readonly unknown[] = [];
  function Log() {
    const entries = hooks.useLog();
    useEffect(() => void (log = entries));
    return null;
  }
  show(
    <Table>
      <Rungs />
      <Log />
      <UndoButton />
    </Table>,
  );
  await click('Up 1', 'Up 1', 'Confirm');
  const [first, second] = log;
  await click('Undo', 'Up 1', 'Confirm');
  expect([log.length, log[0] === first, log[1] === second]).toEqual([2, true, false]);
});
