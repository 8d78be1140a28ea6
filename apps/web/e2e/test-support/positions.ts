import {
  inlay,
  levelOf,
  PIECES,
  puzzlesOnOffer,
  type InlayMove,
  type InlaySetup,
  type InlayState,
  type InlayView,
} from '@turnsmith/inlay';
import { chooseInlayMove } from '@turnsmith/inlay/bots';

/** Plays a game with `choose` until `isReached`, and gives it in the form that `openPosition` takes. */
function playUntil(
  setup: InlaySetup,
  choose: (view: InlayView) => InlayMove,
  isReached: (view: InlayView) => boolean,
) {
  const moves: InlayMove[] = [];
  const movers: number[] = [];
  let state: InlayState = inlay.setup(setup);
  while (!isReached(state.table)) {
    movers.push(state.table.activeSeat);
    moves.push(choose(state.table));
    state = inlay.apply(state, moves.at(-1)!, movers.at(-1)).state;
  }
  return { game: 'inlay', setup, moves, ...(setup.relay && { movers }) };
}

/** The start of a turn in the final round, with the longest of names. */
export function lateGame(players: number) {
  const seats = Array.from({ length: players }, (_, seat) => ({
    name: `Player ${seat + 1} with a long name`,
  }));
  const choose = (view: InlayView) => chooseInlayMove(view, { level: 'medium' });
  return {
    ...playUntil(
      { players, seed: 1, ...(players === 6 && { relay: true }) },
      choose,
      ({ phase }) => phase === 'finalRound',
    ),
    seats,
  };
}

/** Takes four puzzles, and then trades up until it owns every shape. */
function collect(view: InlayView): InlayMove | undefined {
  const { puzzles, supply } = view.players[0]!;
  if (puzzles.length < 4) return { type: 'takePuzzle', puzzle: puzzlesOnOffer(view)[0]!.id };
  const missing = PIECES.findLast((piece) => supply[piece] === 0);
  if (!missing) return undefined;
  const ladder = [...(['O1', 'I2', 'I3'] as const).slice(0, levelOf(missing) - 1), missing];
  const rung = ladder.findLastIndex((piece) => supply[piece] > 0);
  return rung < 0
    ? { type: 'takePiece', piece: 'O1' }
    : { type: 'exchangePiece', give: ladder[rung]!, take: ladder[rung + 1]! };
}

/** The fullest that a mat gets: seat 0 is to move, with four puzzles and all nine shapes. */
export function fullMat(setup: InlaySetup) {
  // The others keep busy, as a round of passes would end the game.
  const idle = ({ players, activeSeat, actionsLeft }: InlayView): InlayMove =>
    actionsLeft < 3
      ? { type: 'pass' }
      : players[activeSeat]!.supply.I2 > 0
        ? { type: 'exchangePiece', give: 'I2', take: 'O1' }
        : { type: 'exchangePiece', give: 'O1', take: 'I2' };
  const choose = (view: InlayView) => (view.activeSeat === 0 ? collect(view)! : idle(view));
  const seats = Array.from({ length: setup.players }, (_, seat) => ({ name: `Hard bot ${seat + 1}` }));
  return {
    ...playUntil({ seed: 1, ...setup }, choose, (view) => view.activeSeat === 0 && !collect(view)),
    seats,
  };
}
