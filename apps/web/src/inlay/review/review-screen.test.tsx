import 'fake-indexeddb/auto';
import { screen, within } from '@testing-library/dom';
import { english, type GameRecord } from 'turnsmith';
import { BUILT_IN_DECK } from 'turnsmith/inlay';
import {
  reviewInlayGame,
  reviewInlayTurn,
  type InlayReview,
  type InlayTurnReview,
} from 'turnsmith/inlay/bots';
import { createShell, Stage } from 'turnsmith/shell';
import { afterEach, expect, test, vi } from 'vitest';
import { GAMES } from '../../games.js';
import { passedGame } from '../../test-support/records.js';
import { createReviewScreen } from './review-screen.js';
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
  const ReviewScreen = createReviewScreen(reviewer);
  const review = () => (
    <Stage title="Review">
      <ReviewScreen record={record} seat={seat} menu={null} />
    </Stage>
  );
  const root = document.body.appendChild(document.createElement('div'));
  unmount = createShell({ games: GAMES, pages: { review }, storageName: 'test' }).mount(root);
}

async function press(name: string) {
  // As a key would. Without a layout, two clicks of a mouse are at one place, and count as a double press.
  (await screen.findAllByRole('button', { name }, SLOW))[0]!.click();
}

const finished = () =>
  vi.waitFor(
    () => expect(screen.getByRole('slider').getAttribute('aria-valuetext')).toMatch(/^Result/),
    SLOW,
  );

const player = async () =>
  (await screen.findByRole<HTMLSelectElement>('combobox', { name: 'Player' }, SLOW)).selectedOptions[0]!.text;

test('it opens on the first person’s turns, and gives no better turn away until asked', async () => {
  open({ ...passedGame(), seats: [{ name: 'Bot', bot: 'easy' }, { name: 'South' }] });
  expect(await player()).toBe('South');
  await finished();
  expect(screen.getByRole('list', { name: 'Costliest turns' }).textContent).toMatch(
    /^Round \d \d\.\d points lost/,
  );
  expect(screen.queryByText(/The better turn/)).toBeNull();
  await press('Show a better turn');
  await screen.findByText(/^The turn played passed 3 actions\./, {}, SLOW);
  const steps = within(screen.getByRole('list', { name: 'Better turn' })).getAllByRole('button');
  expect(steps[1]!.textContent).toMatch(/^(Take|Exchange) /);
  await vi.waitFor(() => expect(steps.at(-1)!.getAttribute('aria-current')).toBe('step'), SLOW);
});

test('a clean game says so, for the seat that was held online', async () => {
  open(passedGame({ players: 2, deck: BUILT_IN_DECK.map((card) => ({ ...card, points: 0 })) }), IN_THREAD, 1);
  expect(await player()).toBe('Player 2');
  await finished();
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

/** Player 1 errs in round 1, Player 2 answers strongly, and then the cards favour Player 1. */
function madeUpReview(): InlayReview {
  const turn = { moveIndexes: [], loss: 0, noise: 1, better: null, strong: null };
  const better = { moveCount: 0, moves: [], reasons: [], why: '', actions: { better: [], played: [] } };
  const mistake = { ...turn, seat: 0, round: 1, moveCount: 0, loss: 4, better };
  return {
    forecasts: [0, -4, -8, -5].map((lead, at) => ({
      moveCount: 3 * at,
      round: at < 2 ? 1 : 2,
      scores: [lead, 0],
      opponentScore: null,
      leads: [lead, -lead],
    })),
    turns: [mistake, { ...turn, seat: 1, round: 1, moveCount: 3, strong: { gain: 4.5 } }],
    swings: [
      { moveCount: 0, changes: [-4, 4], cause: 'mistake', seat: 0, round: 1 },
      { moveCount: 3, changes: [-4, 4], cause: 'strong-turn', seat: 1, round: 1 },
      { moveCount: 6, changes: [3, -3], cause: 'luck', seat: 0, round: 2 },
    ],
    seats: [
      { meanLoss: 4, costliest: [mistake] },
      { meanLoss: 0, costliest: [] },
    ],
  };
}

test.each([
  [
    0,
    ['Round 1 · Player 2 A rival’s strong turn.−4.0', 'Round 2 Good luck with the cards that came up.+3.0'],
  ],
  [
    1,
    [
      'Round 1 · Player 1 A rival’s mistake.+4.0',
      'Round 1 A strong turn, 4.5 points better than the Hard bot’s.',
      'Round 2 · Player 1 Bad luck with the cards that came up.−3.0',
    ],
  ],
])('seat %d has each swing explained, while the review is still under way', async (seat, lines) => {
  const game: Reviewer['game'] = (_, { onPartial }) => new Promise(() => onPartial(madeUpReview()));
  open(passedGame(), { ...IN_THREAD, game }, seat);
  const list = await screen.findByRole('list', { name: 'Swings and strong turns' }, SLOW);
  expect([...list.children].map(({ textContent }) => textContent)).toEqual(lines);
  expect(screen.getByRole('progressbar')).toBeTruthy();
  expect(screen.queryByRole('heading', { name: 'A clean game' })).toBeNull();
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
    better:
      lost > 0.5
        ? { moveCount: 0, moves: [], reasons: [], why: '', actions: { better: [], played: [] } }
        : null,
    strong: null,
  });
  expect(verdictOn(english, judged(loss), judged(2)).headline).toBe(headline);
});
