import {
  inlay,
  legalPlacements,
  PIECES,
  type InlayMove,
  type InlayState,
  type InlayView,
} from '@turnsmith/inlay';
import { expect, test } from 'vitest';
import { RIVAL_TURNS, tutorialSetup } from './deck.js';
import { lessonIndex, LESSONS } from './lessons.js';
import { tutorialGame } from './tutorial-game.js';

const { game } = tutorialGame(async () => {});

/** Every move that a learner could try. */
function attempts({ players, rows }: InlayView): InlayMove[] {
  const placements = players[0]!.puzzles.flatMap((puzzle) =>
    PIECES.flatMap((piece) =>
      legalPlacements(puzzle, piece).map((cells) => ({ puzzle: puzzle.id, piece, cells })),
    ),
  );
  return [
    { type: 'pass' },
    { type: 'endFinishingTouches' },
    ...(['white', 'black'] as const).flatMap((color): InlayMove[] => {
      const order = rows[color].flatMap((puzzle) => puzzle?.id ?? []);
      return [
        { type: 'takePuzzle', deck: color },
        { type: 'recycle', row: color, order },
        ...order.map((puzzle) => ({ type: 'takePuzzle' as const, puzzle })),
      ];
    }),
    ...PIECES.flatMap((piece): InlayMove[] => [
      { type: 'takePiece', piece },
      { type: 'chooseReward', piece },
      ...PIECES.map((take) => ({ type: 'exchangePiece' as const, give: piece, take })),
    ]),
    ...placements.flatMap((first): InlayMove[] => [
      { type: 'place', ...first },
      { type: 'master', placements: [first] },
      ...placements.map((second) => ({ type: 'master' as const, placements: [first, second] })),
    ]),
  ];
}

function rivalMove({ reward, phase, round, actionsLeft }: InlayView): InlayMove {
  if (reward) return { type: 'chooseReward', piece: reward.options[0]! };
  return phase === 'finishingTouches'
    ? { type: 'endFinishingTouches' }
    : RIVAL_TURNS[round - 1]![3 - actionsLeft]!;
}

test('whatever the learner tries, every path meets each lesson in order and ends in a win', () => {
  const endings: object[] = [];
  function explore(state: InlayState, met: number[]) {
    const request = inlay.request(state);
    if (!request) {
      endings.push({ met, ...inlay.outcome(state) });
      return;
    }
    const view = inlay.view(state, request.seat);
    const isLesson = request.seat === 0 && request.kind === 'action';
    const tried = request.seat === 0 ? attempts(view) : [rivalMove(view)];
    const allowed = tried.filter((move) => game.verify(view, move).ok);
    expect(allowed).not.toEqual([]);
    for (const move of allowed)
      explore(inlay.apply(state, move).state, isLesson ? [...met, lessonIndex(view)] : met);
  }
  explore(inlay.setup(tutorialSetup()), []);
  expect(endings.length).toBeGreaterThan(1);
  for (const ending of endings)
    expect(ending).toMatchObject({ met: LESSONS.map((_, index) => index), scores: [5, -2], winners: [0] });
});
