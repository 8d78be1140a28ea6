import { sameCell, type Cell } from '../cells/cell.js';
import { rulesForEntering, type Effect, type Mover } from './entry-table.js';
import { cellOf, CHARACTERS, withCharacter } from './tiles.js';
import { treasuresFor } from './treasures.js';
import type { DelveBoard, DelveEvent, Monster, Tile } from './types.js';

const REST_TURNS = 2;

/** A state or a view after something happened to it. */
export interface Played<Board extends DelveBoard> {
  readonly board: Board;
  readonly events: readonly DelveEvent[];
}

interface Attempt {
  readonly from: Cell;
  readonly to: Cell;
  /** Whether the hero can see the mover both before and after. */
  readonly seen: boolean;
}

type Change = [changes: Partial<DelveBoard>, ...events: DelveEvent[]];

function withTile({ tiles }: DelveBoard, cell: Cell, tile: Tile): readonly string[] {
  return withCharacter(tiles, cell, CHARACTERS[tile]);
}

function withMonster({ monsters }: DelveBoard, cell: Cell, changes: Partial<Monster>): Monster[] {
  return monsters.map((monster) => (sameCell(monster, cell) ? { ...monster, ...changes } : monster));
}

const EFFECTS: Record<Effect, (board: DelveBoard, attempt: Attempt) => Change> = {
  takeKey: (board, { to }) => [
    { tiles: withTile(board, to, 'floor'), hero: { ...board.hero, keys: board.hero.keys + 1 } },
    { type: 'keyTaken', at: to },
  ],
  openChest: (board, { to }) => [
    { tiles: withTile(board, to, 'openChest'), hero: { ...board.hero, keys: board.hero.keys - 1 } },
    { type: 'chestOpened', at: to },
  ],
  searchChest: (board, { to }) => [
    { tiles: withTile(board, to, 'emptyChest'), offer: treasuresFor(board.hero) },
    { type: 'chestSearched', at: to },
  ],
  slay: ({ hero, monsters }, { to }) => [
    {
      monsters: monsters.filter((monster) => !sameCell(monster, to)),
      hero: { ...hero, slain: hero.slain + 1 },
    },
    { type: 'monsterSlain', at: to },
  ],
  win: () => [{ status: 'won' }, { type: 'won' }],
  wound: ({ hero }, { from }) => {
    const wounded = { ...hero, lives: hero.lives - 1 };
    const hit: DelveEvent = { type: 'heroHit', from, livesLeft: wounded.lives };
    return wounded.lives > 0
      ? [{ hero: wounded }, hit]
      : [{ hero: wounded, status: 'lost' }, hit, { type: 'lost' }];
  },
  rest: (board, { from, seen }) => [
    { monsters: withMonster(board, from, { rest: REST_TURNS }) },
    { type: 'monsterRests', at: from, seen },
  ],
};

const MOVES: Record<Mover, (board: DelveBoard, attempt: Attempt) => Change> = {
  hero: ({ hero }, { from, to }) => [{ hero: { ...hero, ...to } }, { type: 'heroMoved', from, to }],
  monster: (board, attempt) => [
    { monsters: withMonster(board, attempt.from, attempt.to) },
    { type: 'monsterMoved', ...attempt },
  ],
};

/** Lets the creature at `from` try to enter `to`, and does whatever the entry table says. */
export function enter<Board extends DelveBoard>(
  start: Board,
  mover: Mover,
  { from, to, seen }: Attempt,
): Played<Board> {
  const attempt = { from: cellOf(from), to: cellOf(to), seen };
  const rules = rulesForEntering(start, mover, to);
  const moves = rules.at(-1)!.step === 'accepted' && !sameCell(from, to);
  const changes = rules.flatMap(({ effect }) => (effect ? [EFFECTS[effect]] : []));

  let board = start;
  const events: DelveEvent[] = [];
  for (const change of moves ? [MOVES[mover], ...changes] : changes) {
    const [changed, ...happened] = change(board, attempt);
    board = { ...board, ...changed };
    events.push(...happened);
  }
  return { board, events };
}
