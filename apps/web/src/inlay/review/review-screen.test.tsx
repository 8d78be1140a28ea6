import 'fake-indexeddb/auto';
import { screen, within } from '@testing-library/dom';
import type { GameRecord } from 'turnsmith';
import { BUILT_IN_DECK } from 'turnsmith/inlay';
import { reviewInlayGame, reviewInlayTurn, type InlayTurnReview } from 'turnsmith/inlay/bots';
import { createShell, Stage } from 'turnsmith/shell';
import { afterEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../games.js';
import { passedGame } from '../../test-support/records.js';
import { ReviewScreen } from './review-screen.js';
import type { Reviewer } from './reviewer.js';
import { verdictOn } from './wording.js';

const SLOW = { timeout: 30_000 };
const IN_THREAD: Reviewer = {
  game: reviewInlayGame,
  turn: async (record, seat) => reviewInlayTurn(record, seat),
};
let unmount = () => {};
afterEach(() => unmount());

function open(record: GameRecord, reviewer = IN_THREAD, seat?: number) {
  localStorage.setItem('test:settings', '{"speed":"instant"}');
  history.replaceState(null, '', '/?page=review');
  const review = () => (
    <Stage title="Review">
      <ReviewScreen record={record} seat={seat} menu={null} reviewer={reviewer} />
    </Stage>
  );
  const root = document.body.appendChild(document.createElement('div'));
  unmount = createShell({ games: GAMES, pages: { review }, storageName: 'test' }).mount(root);
}

async function press(name: string) {
  // As a key would. Without a layout, two clicks of a mouse are at one place, and count as a double press.
  (await screen.findAllByRole('button', { name }, SLOW))[0]!.click();
}

const player = async () =>
  (await screen.findByRole<HTMLSelectElement>('combobox', { name: 'Player' }, SLOW)).selectedOptions[0]!.text;

test('it opens on the first person’s turns, and gives no better turn away until asked', async () => {
  open({ ...passedGame(), seats: [{ name: 'Bot', bot: 'easy' }, { name: 'South' }] });
  expect(await player()).toBe('South');
  expect(screen.getByRole('list', { name: 'Costliest turns' }).textContent).toMatch(
    /^Round \d \d\.\d points lost/,
  );
  expect(screen.queryByText(/The better turn/)).toBeNull();
  await press('Show a better turn');
  await screen.findByText(/^The better turn .* passed 3 actions\.$/, {}, SLOW);
  const steps = within(screen.getByRole('list', { name: 'Better turn' })).getAllByRole('button');
  expect(steps[1]!.textContent).toMatch(/^(Take|Exchange) a /);
  await vi.waitFor(() => expect(steps.at(-1)!.getAttribute('aria-current')).toBe('step'), SLOW);
});

test('a clean game says so, for the seat that was held online', async () => {
  open(passedGame({ players: 2, deck: BUILT_IN_DECK.map((card) => ({ ...card, points: 0 })) }), IN_THREAD, 1);
  expect(await player()).toBe('Player 2');
  expect(screen.getByRole('heading', { name: 'A clean game' })).toBeTruthy();
  expect(screen.queryByRole('button', { name: 'Try it again' })).toBeNull();
});

test('Cancel aborts the analysis, and a failure is named', async () => {
  const game = vi.fn<Reviewer['game']>((_, { onProgress }) => new Promise(() => onProgress(2, 6)));
  open(passedGame(), { ...IN_THREAD, game });
  await screen.findByText('2 of 6 turns judged', {}, SLOW);
  const { signal } = game.mock.lastCall![1];
  expect(signal.aborted).toBe(false);
  await press('Cancel');
  await screen.findByRole('heading', { name: 'The review was cancelled' });
  expect(signal.aborted).toBe(true);
  game.mockRejectedValue(new Error('Out of memory.'));
  await press('Start again');
  expect((await screen.findByRole('alert')).textContent).toBe('Out of memory.');
});

test('the same turn, tried again, is judged the same', async () => {
  open(passedGame());
  await press('Try it again');
  await press('Pass');
  await press('Confirm');
  const verdict = (await screen.findByRole('heading', { name: 'About the same' }, SLOW)).parentElement!;
  expect(verdict.textContent).toMatch(/loses about (\d\.\d) points\. The turn played lost \1\.$/);
});

test.each([
  [0, 'Well found'],
  [0.4, 'Well found'],
  [1, 'Better, but there is more'],
  [1.7, 'About the same'],
  [2.3, 'About the same'],
  [3, 'That costs more'],
])('against a loss of 2, a try that loses %d gets “%s”', (loss, headline) => {
  const judged = (lost: number): InlayTurnReview => ({
    seat: 0,
    round: 1,
    moveCount: 0,
    moveIndexes: [],
    loss: lost,
    noise: 0.5,
    better: lost > 0.5 ? { moveCount: 0, moves: [], why: '' } : null,
  });
  expect(verdictOn(judged(loss), judged(2)).headline).toBe(headline);
});
