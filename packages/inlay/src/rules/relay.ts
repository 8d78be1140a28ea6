import type { Puzzle, PuzzleColor } from '../board/puzzle.js';
import {
  ACTIONS_PER_TURN,
  copyView,
  faceUpPuzzles,
  type InlayView,
  type RelaySide,
  type RelayTurn,
  type RelayView,
  type WritableView,
} from './view.js';

/** The sides of a Relay table, in the order in which they are dealt and asked. */
export const RELAY_SIDES: readonly RelaySide[] = ['left', 'right'];
/** How many cards of each colour lie on one side of a Relay table. */
export const RELAY_ROW_LENGTH = 3;

export function isPlaying({ actionsLeft, reward }: RelayTurn): boolean {
  return actionsLeft > 0 || reward !== null;
}

/** The markers, with the left one at `seat` and the right one across the table. */
export function markersAt(seat: number, players: number, actionsLeft: number = ACTIONS_PER_TURN): RelayView {
  const fresh = { actionsLeft, masterUsed: false, blackTaken: false, reward: null, onlyPasses: true };
  return { left: { seat, ...fresh }, right: { seat: (seat + Math.floor(players / 2)) % players, ...fresh } };
}

/** The Relay marker that a seat holds, or `null`. No one holds one in another game, or once play has stopped. */
export function markerOf({ relay, phase }: InlayView, seat: number): RelaySide | null {
  if (!relay || phase === 'finishingTouches' || phase === 'finished') return null;
  return RELAY_SIDES.find((side) => relay[side].seat === seat) ?? null;
}

/** The seats that the game waits for: in Relay up to two, the left holder first. */
export function activeSeats(view: InlayView): number[] {
  if (view.phase === 'finished') return [];
  const { relay } = view;
  if (!relay || view.phase === 'finishingTouches') return [view.activeSeat];
  return [relay.left, relay.right].filter(isPlaying).map(({ seat }) => seat);
}

/** The slots of a colour's row that belong to one side of a Relay table, or all of them for `null`. */
export function rowOf(
  { rows }: InlayView,
  color: PuzzleColor,
  side: RelaySide | null,
): readonly (Puzzle | null)[] {
  if (!side) return rows[color];
  return side === 'left' ? rows[color].slice(0, RELAY_ROW_LENGTH) : rows[color].slice(RELAY_ROW_LENGTH);
}

/** The slots that recycling a colour clears: its row, or in Relay its left row. */
export function recyclableRow(view: InlayView, color: PuzzleColor): readonly (Puzzle | null)[] {
  return rowOf(view, color, view.relay ? 'left' : null);
}

/** The face-up puzzles that the active seat can reach: in Relay those on its own side, and otherwise all. */
export function puzzlesOnOffer(view: InlayView): Puzzle[] {
  const side = markerOf(view, view.activeSeat);
  if (!side) return faceUpPuzzles(view);
  return [...rowOf(view, 'white', side), ...rowOf(view, 'black', side)].filter((puzzle) => puzzle !== null);
}

/** Makes a holder's turn the table's active one, which is the turn that the ordinary rules read and write. */
export function activate(
  table: WritableView,
  { seat, actionsLeft, masterUsed, blackTaken, reward }: RelayTurn,
): void {
  Object.assign(table, { activeSeat: seat, actionsLeft, masterUsed, blackTaken, reward });
}

/** The turn that `seat` sees as active: its own while it plays, and otherwise the first that is not over. */
export function turnSeenBy({ left, right }: RelayView, seat: number): RelayTurn | undefined {
  const open = [left, right].filter(isPlaying);
  return open.find((turn) => turn.seat === seat) ?? open[0];
}

/** The table as one seat, or an onlooker, sees it. */
export function viewFrom(table: InlayView, seat: number): WritableView {
  const view = copyView(table, seat);
  const turn = table.relay && turnSeenBy(table.relay, seat);
  if (turn) activate(view, turn);
  return view;
}
