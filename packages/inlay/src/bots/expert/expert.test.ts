import { GameSessionManager } from '@turnsmith/core';
import { describe, expect, test } from 'vitest';
import { inlay, type InlayState, type Puzzle } from '../../index.js';
import { card, pieces, play, playOut, viewOf, withPlayer, withTable } from '../../test-support/tables.js';
import { chooseInlayMove, createInlayBot } from '../index.js';

const expertMove = (state: InlayState) => chooseInlayMove(viewOf(state), { level: 'expert', seed: 1 });
const dealt = (): InlayState => inlay.setup({ players: 2, seed: 1 });

/** Four cards that take long and pay next to nothing. */
const duds = (letter: 'W' | 'B'): Puzzle[] =>
  [1, 2, 3, 4].map((n) => (letter === 'W' ? card(`Wd${n}`, 10, 0, 'O1') : card(`Bd${n}`, 17, 3, 'O1')));

describe('the unseen cards', () => {
  const poorRows = withTable(dealt(), { rows: { white: duds('W'), black: duds('B') } });

  test('it recycles a row of poor cards while it has the pieces and actions for a better one', () => {
    const state = withPlayer(poorRows, { supply: pieces({ O1: 1, I2: 1, I4: 2, O2: 1, L3: 2, T: 1 }) });
    expect(expertMove(state)).toMatchObject({ type: 'recycle', row: 'black' });
  });

  test('it draws blind when the rows are poor and one action is left', () => {
    expect(expertMove(withTable(poorRows, { actionsLeft: 1 }))).toEqual({
      type: 'takePuzzle',
      deck: 'white',
    });
  });

  test('it takes a good card that it can see instead', () => {
    const rows = { white: duds('W').with(2, card('Wgood', 2, 2, 'T')), black: duds('B') };
    expect(expertMove(withTable(poorRows, { rows, actionsLeft: 1 }))).toEqual({
      type: 'takePuzzle',
      puzzle: 'Wgood',
    });
  });
});

describe('the opponents', () => {
  /** The bot's last action can score one point, or clear away a card that two long bars fill for five. */
  function lastAction(rivalSupply: Parameters<typeof pieces>[0]): InlayState {
    const prize = { ...card('Bprize', 8, 5), rows: ['....#', '....#', '#####', '#####', '#####'] };
    const rows = { white: duds('W'), black: [prize, null, null, null] };
    const table = withTable(dealt(), { phase: 'finalRound', actionsLeft: 1, rows });
    const state = withPlayer(table, { holding: [card('Wown', 1, 1)], supply: pieces({ O1: 1 }) });
    return withPlayer(state, { supply: pieces(rivalSupply) }, 1);
  }

  test('it denies a card to an opponent who could fill it', () => {
    expect(expertMove(lastAction({ I4: 2 }))).toMatchObject({ type: 'recycle', row: 'black' });
  });

  test('it minds its own puzzle if the opponent could not', () => {
    expect(expertMove(lastAction({ O1: 2 }))).toMatchObject({ type: 'place', puzzle: 'Wown' });
  });

  /** The bot is about to end a round, and the next black card taken triggers the end. */
  function phaseAfterMove(rivalHolding: Puzzle[]): string {
    const { table, decks } = dealt();
    const deckSizes = { ...table.deckSizes, black: 1 };
    const turn = { seat: 1, activeSeat: 1, round: 6, turn: 11, actionsLeft: 1, deckSizes };
    const late = withTable({ table, decks: { ...decks, black: decks.black.slice(0, 1) } }, turn);
    const rival = { holding: rivalHolding, supply: pieces({ O1: 1, I3: 1, I4: 2, O2: 2, L3: 2, T: 1 }) };
    const supply = pieces({ O1: 1, I2: 1, L2: 1, I4: 1, L3: 1, T: 1 });
    const own = { holding: [card('Bown', 12, 4)], supply };
    const state = withPlayer(withPlayer(late, rival), own, 1);
    return viewOf(play(state, expertMove(state))).phase;
  }

  test('it triggers the end while an opponent has too much to finish, and not otherwise', () => {
    expect(phaseAfterMove([1, 2, 3, 4].map((n) => card(`Bbig${n}`, 16, 5, 'O1')))).toBe('finalRound');
    expect(phaseAfterMove([])).toBe('normal');
  });
});

describe('the last action of a game that is level on points', () => {
  function lastAction(holding: Puzzle[]): InlayState {
    const rows = { white: duds('W'), black: duds('B') };
    const turn = { seat: 1, activeSeat: 1, phase: 'finalRound', actionsLeft: 1, rows } as const;
    return withPlayer(withTable(dealt(), turn), { holding }, 1);
  }

  test('completes a puzzle that is worth nothing, for the first tie-break', () => {
    expect(expertMove(lastAction([card('Wnothing', 2, 0)]))).toMatchObject({ puzzle: 'Wnothing' });
  });

  test('gains a piece, for the second', () => {
    const state = lastAction([]);
    const { supply } = play(state, expertMove(state)).table.players[1]!;
    expect(supply).toEqual(pieces({ O1: 2, I2: 1 }));
  });
});

test('a player makes the moves that a fresh bot makes from a copy of the view', async () => {
  const [setup, options] = [
    { players: 1, seed: 5 },
    { level: 'expert', seed: 8 },
  ] as const;
  const session = new GameSessionManager({ game: inlay, setup, players: [createInlayBot(options)] });
  await session.run();
  const steps = playOut(setup, (view) => chooseInlayMove(structuredClone(view), options));
  expect(session.record.moves).toEqual(steps.map(({ move }) => move));
});

test('it outscores medium by far, from the second seat', () => {
  const leads = [1, 2].map((seed) => {
    const steps = playOut({ players: 2, seed }, (view) =>
      chooseInlayMove(view, { level: view.seat === 0 ? 'medium' : 'expert' }),
    );
    const [medium, expert] = inlay.outcome(steps.at(-1)!.state).scores;
    return expert! - medium!;
  });
  expect(leads[0]! + leads[1]!).toBeGreaterThan(10);
});
