// The games of the other benchmarks, written with the rules kit.
import { board, deck, defineRules, defineZones, grid, perSeat, pile } from '../dist/rules.js';
import { COLUMNS, HEIGHT, makesFour, WIDTH } from './four-in-a-row.mjs';
import { hasLine } from './tic-tac-toe-rules.mjs';

export function kitTicTacToe() {
  const { zones, action, pick } = defineZones({ cells: board(grid(3, 3), [0, 1], { seenBy: 'all' }) });
  const mark = action({
    choose: { cell: pick.place('cells') },
    rules: { 'Pick an empty cell.': ({ cells }, { cell }) => cells[cell] === null },
    effect(table, { cell }) {
      table.add(['cells', cell], table.seat);
      if (hasLine(table.cells)) table.end(table.seat);
    },
  });
  const flow = ({ turns }) => turns('mark', { until: ({ cells }) => !cells.includes(null) });
  return defineRules({ id: 'tic-tac-toe', players: 2, zones, actions: { mark }, flow });
}

export function kitFourInARow() {
  const { zones, action, pick } = defineZones({
    cells: board(grid(WIDTH, HEIGHT), [0, 1], { seenBy: 'all' }),
  });
  const drop = action({
    choose: { column: pick.one(COLUMNS) },
    rules: {
      'Pick an open column.': ({ cells }, { column }) => cells[(HEIGHT - 1) * WIDTH + column] === null,
    },
    effect(table, { column }) {
      let row = 0;
      while (table.cells[row * WIDTH + column] !== null) row++;
      table.add(['cells', row * WIDTH + column], table.seat);
      if (makesFour(table.cells, column, row)) table.end(table.seat);
      else if (table.turn === WIDTH * HEIGHT - 1) table.end([]);
    },
  });
  return defineRules({
    id: 'four-in-a-row',
    players: 2,
    zones,
    actions: { drop },
    flow: ({ turns }) => turns('drop'),
  });
}

/** An endless game of four, who each hold a fifth of the cards, and in turn pass one on face down. */
export function kitPassing(cards) {
  const CARDS = [...Array(cards).keys()];
  const { zones, action, pick } = defineZones({
    stock: deck(CARDS),
    hand: perSeat(pile(CARDS, { seenBy: 'owner' })),
  });
  const pass = action({
    choose: { card: pick.piece('hand') },
    effect: (table, { card }) => table.move('hand', ['hand', (table.seat + 1) % 4], card),
  });
  const flow = ({ turns }) => [(table) => table.deal('stock', 'hand', cards / 5), turns('pass')];
  return defineRules({ id: 'passing', players: 4, zones, actions: { pass }, flow });
}
