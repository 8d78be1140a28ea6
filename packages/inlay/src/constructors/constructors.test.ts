import { createHarness } from '@turnsmith/testing';
import { describe, expect, test } from 'vitest';
import { draftMove, inlay, inlayActionConstructors, layOutDraft, placementCost } from '../index.js';
import type { InlayState } from '../index.js';
import {
  card,
  master,
  on,
  PASS,
  pieces,
  place,
  playOut,
  reward,
  start,
  withPlayer,
  withTable,
} from '../test-support/tables.js';

function tableAt(state: InlayState) {
  const table = createHarness({ game: inlay, constructors: inlayActionConstructors, state });
  const cost = () => {
    const { actionType, draft } = table.manager.state;
    return actionType === 'place' && placementCost(table.view(), draft);
  };
  const reasonOf = (type: string) =>
    table.manager.actionZones.state.buttons.find((button) => button.type === type)?.reason ?? null;
  return { ...table, cost, reasonOf };
}

const holding = (...ids: string[]) =>
  withPlayer(start(), { holding: ids.map((id) => card(id, 4)), supply: pieces({ O1: 5, I2: 1 }) });
const touches = (state: InlayState) => withTable(state, { phase: 'finishingTouches', actionsLeft: 0 });

describe('taking a puzzle', () => {
  test('a card, a deck or none replaces the choice', () => {
    const table = tableAt(start());
    table.modify('takePuzzle', { puzzle: 'W2' }, { deck: 'black' });
    expect(table.state().actions).toEqual([{ type: 'takePuzzle', deck: 'black' }]);
    table.modify('takePuzzle', null);
    expect(table.state().verdict).toMatchObject({ message: 'Choose a puzzle or a deck.' });
  });

  test('black cards are no targets once this turn’s one is taken', () => {
    const table = tableAt(withTable(start(), { phase: 'finalRound', blackTaken: true }));
    const white = ['W1', 'W2', 'W3', 'W4'].map((puzzle) => ({ puzzle }));
    expect(table.manager.targets('takePuzzle')).toEqual([...white, { deck: 'white' }]);
  });

  test('its button says why a fifth cannot be taken', () => {
    expect(tableAt(holding('Wa', 'Wb', 'Wc', 'Wd')).reasonOf('takePuzzle')).toMatch(/four unfinished/);
  });
});

describe('recycling', () => {
  test('picked cards come first, a second pick unpicks, and the rest follow as they lie', () => {
    const table = tableAt(start());
    table.modify('recycle', { row: 'white' }, { puzzle: 'W4' }, { puzzle: 'W3' }, { puzzle: 'W4' });
    expect(table.state().actions).toEqual([
      { type: 'recycle', row: 'white', order: ['W3', 'W1', 'W2', 'W4'] },
    ]);
  });

  test('a card of the other row starts over, and an unknown card is ignored', () => {
    const table = tableAt(start());
    table.modify('recycle', { puzzle: 'W4' }, { puzzle: 'B2' }, { puzzle: 'nonsense' });
    expect(table.state().draft).toEqual({ row: 'black', order: ['B2'] });
  });

  test('it is off in the solo game', () => {
    expect(tableAt(inlay.setup({ players: 1 })).reasonOf('recycle')).toMatch(/solo/);
  });
});

describe('pieces', () => {
  test('taking needs no choice while the single is in stock, and one among its substitutes', () => {
    const stocked = tableAt(start());
    stocked.request('takePiece');
    expect(stocked.state().actions).toEqual([{ type: 'takePiece', piece: 'O1' }]);

    const scarce = tableAt(withTable(start(), { reserve: pieces({ I3: 1, L2: 1, T: 1 }) }));
    scarce.request('takePiece');
    expect(scarce.state().canConfirm).toBe(false);
    expect(scarce.manager.targets('takePiece')).toEqual([{ piece: 'I3' }, { piece: 'L2' }]);
  });

  test('an exchange is built from either side, and says which is missing', () => {
    const table = tableAt(start());
    table.modify('exchangePiece', { take: 'L2' });
    expect(table.state().verdict).toMatchObject({
      message: 'Choose one of your pieces to give for the corner.',
    });
    table.modify('exchangePiece', { give: 'I2' });
    expect(table.state().canConfirm).toBe(true);
  });

  test('with an empty reserve both buttons say so', () => {
    const table = tableAt(withTable(start(), { reserve: pieces({}) }));
    expect(table.reasonOf('takePiece')).toBe('The reserve is empty.');
    expect(table.reasonOf('exchangePiece')).toMatch(/reserve has nothing/);
  });
});

describe('placing', () => {
  const three = [on('Wa', 'O1', 0), on('Wa', 'O1', 1), on('Wb', 'O1', 0)];

  test('Master takes the first piece of each puzzle when that saves an action', async () => {
    const table = tableAt(holding('Wa', 'Wb'));
    table.modify('place', ...three);
    expect(table.cost()).toEqual({ actions: 2, points: 0, masterSaves: 1 });
    await table.confirm();
    expect(table.sent).toEqual([master(three[0]!, three[2]!), place('Wa', 'O1', 1)]);
  });

  test('Master can be declined, and is advised when the turn is too short without it', () => {
    const table = tableAt(holding('Wa', 'Wb'));
    table.modify('place', ...three, { useMaster: false });
    expect(table.state().actions.map(({ type }) => type)).toEqual(['place', 'place', 'place']);
    expect(table.manager.targets('place')).toEqual([]);
    table.modify('place', on('Wb', 'O1', 1));
    expect(table.state().verdict).toMatchObject({
      message: 'That takes 4 actions, and you have 3. Use Master, or take a piece back.',
    });
  });

  test('Master is not offered twice in a turn', () => {
    const table = tableAt(withTable(holding('Wa', 'Wb'), { masterUsed: true }));
    table.modify('place', ...three);
    expect(table.cost()).toEqual({ actions: 3, points: 0, masterSaves: 0 });
    expect(table.reasonOf('master')).toMatch(/already used Master/);
  });

  test('a piece that clashes says why, until it is moved or taken back', () => {
    const table = tableAt(holding('Wa'));
    const drafted = [on('Wa', 'I2', 0, 1), on('Wa', 'O1', 1)];
    table.modify('place', ...drafted);
    expect(table.state().verdict).toMatchObject({ code: 'overlap' });
    expect(layOutDraft(table.view(), drafted).verdicts.map(({ ok }) => ok)).toEqual([true, false]);
    table.modify('place', { move: 1, to: on('Wa', 'O1', 3) }, { remove: 0 }, { remove: 7 });
    expect(table.state().actions).toEqual([place('Wa', 'O1', 3)]);
  });

  test('targets leave out drafted cells and drafted pieces', () => {
    const table = tableAt(holding('Wa'));
    table.modify('place', on('Wa', 'I2', 0, 1));
    expect(table.manager.targets('place')).toEqual([on('Wa', 'O1', 2), on('Wa', 'O1', 3)]);
  });

  test('a plan goes on after the reward that interrupts it', async () => {
    const table = tableAt(withPlayer(start(), { holding: [card('Wa', 2), card('Wb', 4)] }));
    table.modify('place', on('Wa', 'I2', 0, 1), on('Wb', 'O1', 0), { useMaster: false });
    await table.confirm();
    draftMove(table.manager, reward('L2'));
    await table.confirm();
    expect(table.sent).toEqual([place('Wa', 'I2', 0, 1), reward('L2'), place('Wb', 'O1', 0)]);
  });

  test('finishing touches cost points and no actions', async () => {
    const table = tableAt(touches(holding('Wa', 'Wb')));
    table.modify('place', ...three, on('Wb', 'O1', 1));
    expect(table.cost()).toEqual({ actions: 0, points: 4, masterSaves: 0 });
    await table.confirm();
    expect(table.view().players[0]!.touches).toBe(4);
  });

  test('the targets of Master are on puzzles that have no piece drafted', () => {
    const table = tableAt(holding('Wa', 'Wb'));
    table.modify('master', on('Wa', 'I2', 0, 1));
    expect(table.manager.targets('master')).toEqual([0, 1, 2, 3].map((cell) => on('Wb', 'O1', cell)));
  });
});

test('the rest of a turn is passed as one plan', async () => {
  const table = tableAt(withTable(start(), { actionsLeft: 2 }));
  table.modify('pass', { rest: true });
  await table.confirm();
  expect(table.sent).toEqual([PASS, PASS]);
  expect(table.view().activeSeat).toBe(1);
});

test('only placing and finishing are on during finishing touches', () => {
  const { buttons } = tableAt(touches(holding('Wa'))).manager.actionZones.state;
  expect(buttons.filter(({ enabled }) => enabled).map(({ type }) => type)).toEqual([
    'place',
    'endFinishingTouches',
  ]);
});

test.each([1, 2, 5])(
  'every move of a random game of %i can be drafted, and its button is on',
  async (players) => {
    const setup = { players, seed: players, piecesPerShape: 5 };
    const table = tableAt(inlay.setup(setup));
    for (const { move } of playOut(setup)) {
      expect(table.reasonOf(move.type)).toBeNull();
      draftMove(table.manager, move);
      expect(table.state().actions).toEqual([move]);
      await table.confirm();
    }
    expect(table.view().phase).toBe('finished');
  },
);

test('in Relay, the targets and buttons are those of the holder’s side', () => {
  const state = inlay.setup({ players: 5, relay: true, shuffle: false });
  const left = tableAt(state);
  left.modify('recycle', { puzzle: 'W3' }, { puzzle: 'W4' });
  expect(left.state().actions).toEqual([{ type: 'recycle', row: 'white', order: ['W3', 'W1', 'W2'] }]);

  const right = tableAt([PASS, PASS, PASS].reduce((before, move) => inlay.apply(before, move).state, state));
  expect(right.manager.targets('takePuzzle')).toEqual(
    ['W4', 'W5', 'W6', 'B4', 'B5', 'B6'].map((puzzle) => ({ puzzle })),
  );
  expect(right.reasonOf('recycle')).toBe('Only the holder of the left marker may recycle.');
});
