import { inlay, type InlayMove, type InlayView } from '@turnsmith/inlay';
import { chooseInlayMove } from '@turnsmith/inlay/bots';

/** A move, and the view on which it is made. */
export interface Step {
  readonly view: InlayView;
  readonly move: InlayMove;
}

/** Moves that a bot would not think of, so that the game has every kind. */
function opening({ turn, actionsLeft, rows, reward }: InlayView): InlayMove | undefined {
  if (turn !== 0 || reward) return undefined;
  const order = rows.white.map((puzzle) => puzzle!.id).toReversed();
  const moves: InlayMove[] = [
    { type: 'pass' },
    { type: 'takePuzzle', deck: 'white' },
    { type: 'recycle', row: 'white', order },
  ];
  return moves[actionsLeft - 1];
}

function playOut(seed: number) {
  const setup = { players: 2, seed, piecesPerShape: 4 };
  const steps: Step[] = [];
  let state = inlay.setup(setup);
  for (let request = inlay.request(state); request; request = inlay.request(state)) {
    const view = inlay.view(state, request.seat);
    // The app seeds a bot with its seat.
    const move = opening(view) ?? chooseInlayMove(view, { level: 'easy', seed: request.seat });
    steps.push({ view, move });
    state = inlay.apply(state, move).state;
  }
  return {
    setup,
    link: `/?game=inlay&seats=human,easy&seed=${seed}&piecesPerShape=${setup.piecesPerShape}`,
    steps,
    own: steps.filter(({ view }) => view.seat === 0),
    outcome: inlay.outcome(state),
  };
}

export const isRewardChoice = ({ view }: Step) => (view.reward?.options.length ?? 0) > 1;
export const isTouch = ({ view, move }: Step) => view.phase === 'finishingTouches' && move.type === 'place';

/**
 * A whole game against the easy bot, in which seat 0 makes every kind of move, has a real choice of reward and
 * places a finishing touch. The seed is searched for, so that a change to the bots or the deck breaks no test.
 */
export function planGame() {
  for (let seed = 1; seed <= 500; seed++) {
    const game = playOut(seed);
    const kinds = new Set(game.own.map(({ move }) => move.type));
    // The Pass button gives up the rest of a turn, so only a pass of the last action is one move.
    const passesEarly = game.own.some(({ view, move }) => move.type === 'pass' && view.actionsLeft > 1);
    if (kinds.size === 9 && !passesEarly && game.own.some(isRewardChoice) && game.own.some(isTouch))
      return game;
  }
  throw new Error('No seed gives a game with every kind of move.');
}
