import { defineEntry } from 'turnsmith/shell';
import { createTable, Disc } from 'turnsmith/table';
import 'turnsmith/table/style.css';
import * as rules from './rules.js';

const help = `A man moves one square forwards, on a diagonal. It jumps a rival's piece if the square behind that is
free, and takes it. If you can jump you must, and you must jump on for as long as you can.

A man that reaches the far row is crowned, which ends its move. A king also moves and jumps backwards.

Whoever has no move loses. The game is drawn when a position comes up for the third time, or after forty moves
each with no jump and no man moved.`;

export const table = createTable(rules, {
  zones: {
    squares: { label: 'Board', face: ({ kind, seat }) => <Disc seat={seat} crowned={kind === 'king'} /> },
  },
  hide: ['positions'],
  status({ seat, squares }, t) {
    const [own, rivals] = [seat, 1 - seat].map((side) => squares.filter((piece) => piece?.seat === side));
    const counts = { own: own!.length, rivals: rivals!.length };
    if (seat < 0) return '';
    return t(seat === 0 ? 'You play dark: {own} to {rivals}' : 'You play light: {own} to {rivals}', counts);
  },
  isTurned: (seat) => seat === 1,
  help,
  translations: import.meta.glob('./locales/*.po'),
});

export const entry = defineEntry({
  title: 'Draughts',
  ...table,
  searchWorker: () => new Worker(new URL('./rules.ts', import.meta.url), { type: 'module' }),
});
