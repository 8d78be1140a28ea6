import 'fake-indexeddb/auto';
import { screen } from '@testing-library/dom';
import userEvent from '@testing-library/user-event';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { GameEntry } from '../games/game-entry.js';
import { raceEntry } from '../test-support/race.js';
import { createShell } from './create-shell.js';
import { navigate } from './navigation.js';

const SLOW = { timeout: 20_000 };
let unmount = () => {};

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('scrollTo', () => {});
  localStorage.clear();
  localStorage.setItem('race:settings', '{"speed":"instant"}');
});
afterEach(() => unmount());

function open(query: string, entry: GameEntry = raceEntry()) {
  history.replaceState(null, '', `/?${query}`);
  unmount = createShell({ games: [entry], storageName: 'race' }).mount(
    document.body.appendChild(document.createElement('div')),
  );
}

/** A table is drawn before its seat is asked, so its buttons are off at first. */
async function press(name: string) {
  const button = await screen.findByRole('button', { name }, SLOW);
  await expect.poll(() => button.getAttribute('aria-disabled'), SLOW).not.toBe('true');
  button.focus();
  await userEvent.keyboard('{Enter}');
}

async function step() {
  await press('Step');
  await press('Confirm');
}

test.each([
  [undefined, 'I am Player 1'],
  [false, 'Step'],
])('two people with private hands, and curtain: %s, are first shown “%s”', async (curtain, name) => {
  const entry = raceEntry();
  const game = {
    ...entry.game,
    setup: (options: unknown) => ({ ...(entry.game.setup(options) as object), hands: ['ace', 'king'] }),
    view: ({ hands }: { hands: string[] }, seat: number) => ({ hand: hands[seat] }),
  };
  open('game=race&seats=human,human', { ...entry, game, curtain });
  expect(await screen.findByRole('button', { name }, SLOW)).toBeDefined();
});

test('a game with no outcome is set up, played against its bot and listed', async () => {
  open('page=setup');
  await userEvent.type(await screen.findByLabelText('Name of seat 1', {}, SLOW), 'North{Enter}');
  await userEvent.clear(screen.getByLabelText('Goal'));
  await userEvent.type(screen.getByLabelText('Goal'), '1');
  await press('Start the game');
  await screen.findByText('North against Keen bot', {}, SLOW);
  await step();
  navigate('');
  const finished = await screen.findByRole('region', { name: 'Finished games' }, SLOW);
  expect(finished.textContent).toContain('Race · North, Keen bot Over · 1 move');
});

test('a bot that fails pauses a game that has no move to fall back on, until it is tried again', async () => {
  const think = vi.fn<() => Promise<'step'>>().mockRejectedValue(new Error('No idea.'));
  open('game=race&seats=keen,human', raceEntry(think));
  expect((await screen.findByText(/paused/, {}, SLOW)).textContent).toContain(
    'Keen bot cannot move. It failed: No idea.',
  );
  think.mockResolvedValue('step');
  await press('Try again');
  await vi.waitFor(() => expect(think).toHaveResolvedTimes(1), SLOW);
  expect(screen.queryByText(/paused/)).toBeNull();
});

const Review: GameEntry['Review'] = ({ record, seat }) => (
  <p>{`${record.moves.length} move by ${record.seats![0]!.name}, seen from ${seat ?? 'no seat'}`}</p>
);
const reviewLink = () => `review=${new URLSearchParams(location.search).get('save')}`;

test('a game’s own review is offered once the game is over, and gets its record', async () => {
  open('game=race&seats=human,keen&goal=1', { ...raceEntry(), Review });
  await press('Step');
  expect(screen.queryByRole('button', { name: 'Review' })).toBeNull();
  const link = reviewLink();
  await press('Confirm');
  await press('Review');
  await screen.findByText('1 move by You, seen from no seat', {}, SLOW);
  navigate(`${link}&seat=1`);
  await screen.findByText('1 move by You, seen from 1', {}, SLOW);
  navigate(`${link}&seat=2`);
  await screen.findByText('1 move by You, seen from no seat', {}, SLOW);
});

test.each([
  ['The game is not over yet.', { ...raceEntry(), Review }],
  ['Race has no review.', raceEntry()],
])('a link to a review may be told: %s', async (cause, entry) => {
  open('game=race&seats=human,keen', entry);
  await press('Step');
  navigate(reviewLink());
  expect((await screen.findByRole('alert', {}, SLOW)).textContent).toBe(cause);
});

test('two games with one id are refused', () => {
  expect(() => createShell({ games: [raceEntry(), raceEntry()], storageName: 'race' })).toThrow(
    'Two games have the id “race”',
  );
});
