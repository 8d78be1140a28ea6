// English draughts. Seat 0 starts at the bottom of the board, and moves first.
import {
  board,
  countOf,
  defineRules,
  defineZones,
  grid,
  list,
  owned,
  stepsOf,
  type Path,
} from 'turnsmith/rules';

export const SQUARES = grid(8, 8);
const rowOf = (square: number) => SQUARES.pointOf(square).y;
const DARK = SQUARES.places.filter((square) => (square + rowOf(square)) % 2 === 1);
const QUIET_MOVES = 80;

const { zones, action, pick, fact } = defineZones({
  squares: board(SQUARES, owned('man', 'king'), {
    seenBy: 'all',
    start(square) {
      if (!DARK.includes(square) || [3, 4].includes(rowOf(square))) return null;
      return { kind: 'man', seat: rowOf(square) > 4 ? 0 : 1 };
    },
  }),
  /** The positions since the last jump or move of a man. */
  positions: list({ seenBy: 'all' }),
});

const isJump = ([from, to = from]: Path) => Math.abs(rowOf(to) - rowOf(from)) === 2;
const jumpedIn = (path: Path) => (isJump(path) ? stepsOf(path).map(([from, to]) => (from + to) / 2) : []);
const ownSquares = fact(({ squares, active }) => DARK.filter((square) => squares[square]?.seat === active));

/** Where the piece that has come along `path` can go next. Jumped pieces stay on the board until it stops. */
const onward = fact(({ squares, active }, path: Path, here: number) => {
  if (path.length > 1 && !isJump(path)) return [];
  const rows = squares[path[0]]?.kind === 'king' ? [-1, 1] : [active === 0 ? -1 : 1];
  const isFree = (square: number) => !squares[square] || square === path[0];
  const jumped = jumpedIn(path);
  const reached: number[] = [];
  for (const down of rows) {
    for (const right of [-1, 1]) {
      const near = SQUARES.step(here, right, down);
      const far = SQUARES.step(here, 2 * right, 2 * down);
      if (near === undefined) continue;
      if (!squares[near] && path.length === 1) reached.push(near);
      const isRival = squares[near]?.seat === 1 - active && !jumped.includes(near);
      if (isRival && far !== undefined && isFree(far)) reached.push(far);
    }
  }
  return reached;
});

const canJump = fact((table) =>
  ownSquares(table).some((from) => onward(table, [from], from).some((to) => isJump([from, to]))),
);

const material = fact(({ squares }, seat: number) =>
  squares.reduce((sum, piece) => sum + (piece?.seat !== seat ? 0 : piece.kind === 'king' ? 1.5 : 1), 0),
);

const move = action({
  choose: { path: pick.path('squares', { first: ownSquares, next: onward }) },
  prompts: { path: 'Pick a piece, and then each square that it lands on.' },
  rules: { 'You can jump, so you must.': (view, { path }) => isJump(path) || !canJump(view) },
  instant: true,
  log: '{seat} moved {path}.',
  effect(table, { path }) {
    const isMan = table.squares[path[0]]?.kind === 'man';
    if (isMan || isJump(path)) table.positions = [];
    if (isJump(path))
      table.log('That took {count, plural, one {# piece} other {# pieces}}.', { count: path.length - 1 });
    for (const [from, to] of stepsOf(path)) {
      table.move(['squares', from], ['squares', to]);
      if (isJump(path)) table.remove(['squares', (from + to) / 2]);
      if (!isMan || rowOf(to) !== (table.seat === 0 ? 0 : 7)) continue;
      table.remove(['squares', to]);
      table.add(['squares', to], { kind: 'king', seat: table.seat });
      table.log('{seat} gained a king.');
    }
  },
});

export const { game, constructors, search } = defineRules({
  id: 'draughts',
  players: 2,
  zones,
  actions: { move },
  steps: {
    checkForDraw(table) {
      const { squares, active } = table;
      const marks = DARK.map((at) => (squares[at] ? squares[at].kind[0] + String(squares[at].seat) : '.'));
      const position = active + marks.join('');
      table.positions = [...table.positions, position];
      if (countOf(table.positions, position) === 3 || table.positions.length > QUIET_MOVES) table.end([]);
    },
    lose: (table) => table.end(1 - table.seat),
  },
  flow: ({ turns, ask, otherwise }) => turns(['checkForDraw', ask('move', otherwise('lose'))]),
  bot: { evaluate: (view) => material(view, view.seat) - material(view, 1 - view.seat) },
});

export const setup = (seed: number) => ({ seed });
