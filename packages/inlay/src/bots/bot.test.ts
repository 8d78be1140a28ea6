import { createRandom, GameSessionManager, InputError } from '@turnsmith/core';
import { describe, expect, test } from 'vitest';
import {
  BUILT_IN_DECK,
  inlay,
  type InlayMove,
  type InlaySetup,
  type InlayState,
  type InlayView,
  type Puzzle,
} from '../index.js';
import {
  card,
  cards,
  END_TOUCHES,
  pieces,
  play,
  playOut,
  start,
  viewOf,
  withPlayer,
  withTable,
} from '../test-support/tables.js';
import { decide } from './decide.js';
import { decideAsExpert, EXPERT } from './expert/expert.js';
import { MODEL } from './expert/model.js';
import { unpack } from './expert/packing.js';
import { chooseInlayMove, createInlayBot, INLAY_BOT_LEVELS, type InlayBotLevel } from './index.js';
import { profileOf } from './levels.js';

const hardMove = (state: InlayState) => chooseInlayMove(viewOf(state), { level: 'hard' });

function outcomeOf(setup: InlaySetup, ...levels: InlayBotLevel[]) {
  const steps = playOut(setup, (view) =>
    chooseInlayMove(view, { level: levels[view.seat % levels.length]!, seed: 1 }),
  );
  return inlay.outcome(steps.at(-1)!.state);
}

/** Lets the hard bot play until the turn passes. */
function afterTurn(state: InlayState): InlayState {
  const next = play(state, hardMove(state));
  return viewOf(next).turn === viewOf(state).turn ? afterTurn(next) : next;
}

function redrawn(isOpen: (cell: number) => boolean): Puzzle[] {
  const rows = () =>
    Array.from({ length: 25 }, (_, cell) => (cell === 0 || isOpen(cell) ? '.' : '#')).join('');
  return BUILT_IN_DECK.map((puzzle) => ({ ...puzzle, rows: rows().match(/.{5}/g)! }));
}

/** A narrow search runs the same code in far less time. */
function hasty(level: InlayBotLevel, width: number): (view: InlayView) => InlayMove {
  const profile = { ...profileOf(level), width: Math.min(width, profileOf(level).width) };
  const book = new Map();
  if (level !== 'expert') return (view) => decide(view, profile, 1, book);
  const [weights, effort] = [unpack(MODEL), { ...EXPERT, width, glances: 2, work: 1, fallback: profile }];
  return (view) => decideAsExpert(view, weights, 1, book, effort);
}

const random = createRandom(1);

describe.each(INLAY_BOT_LEVELS)('%s plays legally to the end', (level) => {
  test.each<[string, InlaySetup]>([
    ['alone', { players: 1, level: 'unbeatable' }],
    ['with five players and a scarce reserve', { players: 5, piecesPerShape: 5 }],
    ['in Relay, with five', { players: 5, relay: true }],
    ['in Relay, with six and a scarce reserve', { players: 6, relay: true, piecesPerShape: 6 }],
    ['on cards that only singles can fill', { players: 2, deck: redrawn((cell) => cell % 2 === 0) }],
    ['on scattered cards', { players: 2, deck: redrawn(() => random.int(3) === 0), piecesPerShape: 4 }],
    ['on cards of 25 cells', { players: 2, deck: redrawn(() => true), piecesPerShape: 1_000_000 }],
    [
      'on cards worth nothing',
      { players: 2, deck: BUILT_IN_DECK.map((puzzle) => ({ ...puzzle, points: 0 })) },
    ],
    [
      'where every reward is a single',
      { players: 2, deck: BUILT_IN_DECK.map((puzzle) => ({ ...puzzle, reward: 'O1' })) },
    ],
    [
      'on cards that take long and pay little',
      {
        players: 2,
        deck: BUILT_IN_DECK.map(({ id, color }) =>
          color === 'white' ? card(id, 10, 0, 'O1') : card(id, 17, 3, 'O1'),
        ),
      },
    ],
    ['on 2,000 cards', { players: 2, deck: [...cards('W', 1000), ...cards('B', 1000)] }],
  ])('%s', (_, setup) => {
    const { state } = playOut(setup, hasty(level, 4)).at(-1)!;
    expect(inlay.outcome(state).rounds).toBeLessThan(100);
  });
});

test.each(INLAY_BOT_LEVELS)(
  '%s ends a game on cards worth nothing in the usual number of rounds',
  (level) => {
    const deck = BUILT_IN_DECK.map((puzzle) => ({ ...puzzle, points: 0 }));
    const { state } = playOut({ players: 2, deck }, hasty(level, 20)).at(-1)!;
    expect(inlay.outcome(state).rounds).toBeLessThan(20);
  },
);

test('easy completes puzzles', () => {
  const scores = [1, 2, 3].flatMap((seed) => outcomeOf({ players: 2, seed }, 'easy').scores);
  expect(Math.min(...scores)).toBeGreaterThan(3);
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
] as const)('%s outscores %s from the second seat', (better, worse) => {
  const games = [1, 2, 3].map((seed) => outcomeOf({ players: 2, seed }, worse, better).scores);
  expect(games.reduce((lead, [first, second]) => lead + second! - first!, 0)).toBeGreaterThan(3);
});

test('a player makes the moves that a fresh bot makes from the view alone', async () => {
  const [setup, options] = [
    { players: 2, seed: 5 },
    { level: 'medium', seed: 8 },
  ] as const;
  const bot = createInlayBot(options);
  const session = new GameSessionManager({ game: inlay, setup, players: [bot, bot] });
  await session.run();
  const movesWith = (seed: number) =>
    playOut(setup, (view) => chooseInlayMove(structuredClone(view), { ...options, seed })).map(
      ({ move }) => move,
    );
  expect(session.record.moves).toEqual(movesWith(options.seed));
  expect(session.record.moves).not.toEqual(movesWith(options.seed + 1));
});

describe('hard', () => {
  test('completes four puzzles with one Master', () => {
    const holding = [card('Wa', 1), card('Wb', 2), card('Wc', 3), card('Wd', 4)];
    const state = withPlayer(withTable(start(), { actionsLeft: 1 }), {
      holding,
      supply: pieces({ O1: 1, I2: 1, I3: 1, I4: 1 }),
    });
    expect(viewOf(afterTurn(state)).players[0]!.score).toBe(4);
  });

  test('takes no puzzle that it cannot finish in the final round', () => {
    const rows = {
      white: [card('Wa', 9, 2), null, null, null],
      black: [card('Ba', 16, 5), null, null, null],
    };
    expect(viewOf(afterTurn(withTable(start(), { phase: 'finalRound', rows }))).players[0]!.puzzles).toEqual(
      [],
    );
  });

  test('shares its pieces out for the best finishing touches', () => {
    const state = withPlayer(withTable(start(), { phase: 'finishingTouches', actionsLeft: 0 }), {
      holding: [card('Ba', 4, 5), card('Bb', 5, 4), card('Wc', 1, 0)],
      supply: pieces({ O1: 2, I2: 2, I4: 1 }),
    });
    // Either large puzzle could take the long bar: both are filled in four touches, and the third is left.
    expect(inlay.outcome(play(afterTurn(state), END_TOUCHES)).scores[0]).toBe(5 + 4 - 4);
  });
});

test('an unknown level is refused', () => {
  expect(() => createInlayBot({ level: 'master' as InlayBotLevel })).toThrow(InputError);
});

test('a seat that is not asked has no move', () => {
  expect(() => chooseInlayMove(inlay.view(start(), 1), { level: 'easy' })).toThrow('Seat 1 has no move');
});
