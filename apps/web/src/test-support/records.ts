import type { GameRecord, SeatInfo } from 'turnsmith';
import { inlay, type Inlay, type InlayMove, type InlaySetup, type InlayView } from 'turnsmith/inlay';
import { chooseInlayMove } from 'turnsmith/inlay/bots';

const TWO_PEOPLE: SeatInfo[] = [{ name: 'Player 1' }, { name: 'Player 2' }];

/** A game between easy bots, cut off at the first position that `isWanted`. */
export function inlayRecord(
  isWanted: (view: InlayView, moveCount: number) => boolean = (view) => view.phase === 'finished',
  options: InlaySetup = { players: 2, seed: 1 },
): GameRecord<Inlay> {
  const setup = inlay.resolveSetup(options);
  const moves: InlayMove[] = [];
  for (let state = inlay.setup(setup); !isWanted(state.table, moves.length);) {
    if (!inlay.request(state)) throw new Error('The game ended before the wanted position.');
    moves.push(chooseInlayMove(state.table, { level: 'easy' }));
    state = inlay.apply(state, moves.at(-1)!).state;
  }
  return { format: 'turnsmith-record', version: 1, game: 'inlay', seats: TWO_PEOPLE, setup, moves };
}

/** The shortest game of two: both pass every turn. */
export function passedGame(setup: InlaySetup = { players: 2, seed: 1 }): GameRecord<Inlay> {
  const moves = [
    ...Array<InlayMove>(12).fill({ type: 'pass' }),
    ...Array<InlayMove>(2).fill({ type: 'endFinishingTouches' }),
  ];
  return { format: 'turnsmith-record', version: 1, game: 'inlay', seats: TWO_PEOPLE, setup, moves };
}
