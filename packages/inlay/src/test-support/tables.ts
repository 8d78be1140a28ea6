import { createRandom } from '@turnsmith/core';
import { maskOfRows } from '../board/mask.js';
import { countsOf } from '../board/pieces.js';
import { held } from '../board/puzzle.js';
import { inlay } from '../index.js';
import type {
  InlayEvent,
  InlayMove,
  InlayPlayer,
  InlaySetup,
  InlayState,
  InlayView,
  Piece,
  PieceCounts,
  Puzzle,
} from '../index.js';

export const PASS = { type: 'pass' } as const;
export const END_TOUCHES = { type: 'endFinishingTouches' } as const;

export const passes = (count: number): InlayMove[] => Array.from({ length: count }, () => PASS);
export const take = (puzzle: string): InlayMove => ({ type: 'takePuzzle', puzzle });
export const draw = (deck: 'white' | 'black'): InlayMove => ({ type: 'takePuzzle', deck });
export const on = (puzzle: string, piece: Piece, ...cells: number[]) => ({ puzzle, piece, cells });
export const place = (...args: Parameters<typeof on>): InlayMove => ({ type: 'place', ...on(...args) });
export const master = (...placements: ReturnType<typeof on>[]): InlayMove => ({ type: 'master', placements });
export const reward = (piece: Piece): InlayMove => ({ type: 'chooseReward', piece });
export const pieces = (counts: Partial<PieceCounts>): PieceCounts => ({ ...countsOf(0), ...counts });

/** A card whose first `cells` cells are open. The id's first letter gives the colour. */
export function card(id: string, cells = 2, points = 1, due: Piece = 'L2'): Puzzle {
  const rows = '.'.repeat(cells).padEnd(25, '#').match(/.{5}/g)!;
  return { id, color: id.startsWith('W') ? 'white' : 'black', points, reward: due, rows };
}

export function cards(letter: 'W' | 'B', count: number): Puzzle[] {
  return Array.from({ length: count }, (_, index) => card(`${letter}${index + 1}`));
}

/** An unshuffled game of dominoes: W1 to W4 and B1 to B4 lie face up. */
export function start({ players = 2, white = 10, black = 10 } = {}): InlayState {
  return inlay.setup({ players, shuffle: false, deck: [...cards('W', white), ...cards('B', black)] });
}

export function withTable(state: InlayState, changes: Partial<InlayView>): InlayState {
  return { ...state, table: { ...state.table, ...changes } };
}

export function withPlayer(
  state: InlayState,
  { holding, ...changes }: Partial<InlayPlayer> & { holding?: Puzzle[] },
  seat = 0,
): InlayState {
  const player = { ...state.table.players[seat]!, ...changes };
  if (holding) player.puzzles = holding.map((puzzle) => held(puzzle, [], maskOfRows(puzzle.rows)));
  return withTable(state, { players: state.table.players.with(seat, player) });
}

export const viewOf = (state: InlayState): InlayView => inlay.view(state, inlay.request(state)?.seat ?? 0);

/** `'ok'`, or the code of the refusal. */
export function judge(state: InlayState, move: unknown): string {
  const verdict = inlay.verify(viewOf(state), move);
  return verdict.ok ? 'ok' : verdict.code;
}

export function play(state: InlayState, ...moves: InlayMove[]): InlayState {
  return moves.reduce((before, move) => {
    if (judge(before, move) !== 'ok') throw new Error(`${JSON.stringify(move)}: ${judge(before, move)}`);
    return inlay.apply(before, move).state;
  }, state);
}

export interface PlayedMove {
  before: InlayState;
  move: InlayMove;
  state: InlayState;
  events: readonly InlayEvent[];
  revealed: boolean;
}

/** Plays a whole game, by default at random. Throws on an illegal move, or if the game does not end. */
export function playOut(setup: InlaySetup, choose?: (view: InlayView) => InlayMove): PlayedMove[] {
  const random = createRandom(setup.seed ?? 0);
  const steps: PlayedMove[] = [];
  for (let before = inlay.setup(setup); inlay.request(before); before = steps.at(-1)!.state) {
    if (steps.length > 5000) throw new Error('The game does not end.');
    const move = choose ? choose(viewOf(before)) : inlay.sampleMove(viewOf(before), random);
    play(before, move);
    steps.push({ before, move, ...inlay.apply(before, move) });
  }
  return steps;
}
