import {
  ACTIONS_PER_TURN,
  layOutDraft,
  legalPlacements,
  levelOf,
  openCells,
  PIECES,
  type InlayMove,
  type InlayView,
  type Placement,
} from '@turnsmith/inlay';

/** One of the learner's moves. */
export interface Lesson {
  readonly title: string;
  /** The rule that it shows. */
  readonly rule: string;
  readonly task: string;
  /** What Confirm says about a move that is legal, but is not this lesson's. */
  readonly nudge: string;
  /** Whether its move places pieces. */
  readonly places?: boolean;
  /** What to mark: a `data-spot`, or `key:C` for the button with that shortcut. */
  spots(view: InlayView): readonly string[];
  /** Every move that it accepts must leave the later lessons playable. */
  accepts(move: InlayMove, view: InlayView): boolean;
}

type Aim = Pick<Lesson, 'nudge' | 'places' | 'spots' | 'accepts'>;

function taking(...ids: string[]): Aim {
  return {
    /** @translate */
    nudge: 'For now, choose a marked puzzle.',
    spots: () => ids.map((id) => `card:${id}`),
    accepts: (move) => move.type === 'takePuzzle' && ids.includes(move.puzzle!),
  };
}

/** Whether the placements fill every puzzle, or with `oneMore` leave a gap for exactly one piece of the supply. */
function solves(view: InlayView, placements: readonly Placement[], oneMore: boolean): boolean {
  const { puzzles, supply } = layOutDraft(view, placements);
  return puzzles.every((puzzle) => {
    const gap = openCells(puzzle).length;
    if (!oneMore) return gap === 0;
    return PIECES.some(
      (piece) => supply[piece] > 0 && levelOf(piece) === gap && legalPlacements(puzzle, piece).length > 0,
    );
  });
}

function placing(oneMore: boolean, nudge: string): Aim {
  const fits = (view: InlayView, placement: Placement): boolean => {
    const puzzles = view.players[0]!.puzzles.filter(({ id }) => id === placement.puzzle);
    return solves({ ...view, players: [{ ...view.players[0]!, puzzles }] }, [placement], oneMore);
  };
  return {
    nudge,
    places: true,
    spots(view) {
      const { puzzles, supply } = view.players[0]!;
      const useful = PIECES.filter((piece) => supply[piece] > 0).filter((piece) =>
        puzzles.some((puzzle) =>
          legalPlacements(puzzle, piece).some((cells) => fits(view, { puzzle: puzzle.id, piece, cells })),
        ),
      );
      return [
        ...useful.map((piece) => `supply:${piece}`),
        ...puzzles.flatMap(({ id, open }) => (open ? `puzzle:${id}` : [])),
      ];
    },
    accepts: (move, view) =>
      (move.type === 'place' || (move.type === 'master' && move.placements.length > 1)) &&
      solves(view, move.type === 'place' ? [move] : move.placements, oneMore),
  };
}

export const FIRST_PLACEMENT = 1;
export const MASTER_LESSON = 6;

/** @translate */
export const LESSONS: readonly Lesson[] = [
  {
    title: 'Take a puzzle',
    rule: 'You score by filling puzzles with pieces. A turn is three actions, and taking a puzzle is one.',
    task: 'Choose the marked puzzle.',
    ...taking('W1'),
  },
  {
    title: 'Place a piece',
    rule: 'Pieces go into the recess, one for each action. You start with a single and a domino.',
    task: 'Drag the domino onto your puzzle, or choose it and then a cell.',
    ...placing(true, /* @translate */ 'For now, place the domino on your puzzle.'),
    spots: () => ['supply:I2', 'puzzle:W1'],
  },
  {
    title: 'Complete it',
    rule: 'A full puzzle scores the number in its corner, and gives you all its pieces back.',
    task: 'Fill the gap with your other piece.',
    ...placing(false, /* @translate */ 'For now, fill the gap in your puzzle.'),
  },
  {
    title: 'Exchange a piece',
    rule: 'Larger pieces fill more for one action. You can trade a piece for one that is a cell larger.',
    task: 'Choose your domino, then the short bar in the reserve.',
    nudge: 'For now, exchange your domino for the short bar.',
    spots: () => ['supply:I2', 'reserve:I3'],
    accepts: (move) => move.type === 'exchangePiece' && move.give === 'I2' && move.take === 'I3',
  },
  {
    title: 'Plan ahead',
    rule: 'Look for puzzles that suit your pieces. These two match your corner and your short bar.',
    task: 'Take one of the marked puzzles.',
    ...taking('W2', 'W3'),
  },
  {
    title: 'Hold several puzzles',
    rule: 'You can work on up to four at once. Next turn, that will pay off.',
    task: 'Take the other marked puzzle.',
    ...taking('W2', 'W3'),
  },
  {
    title: 'Master',
    rule: 'Once a turn, Master puts a piece on each of your puzzles for a single action.',
    task: 'Fill both puzzles before you confirm.',
    ...placing(false, /* @translate */ 'Fill both puzzles at once, with Master.'),
  },
  {
    title: 'The final round',
    rule: 'The black deck has run out, so this round is the last. Black puzzles pay best.',
    task: 'Take the marked black puzzle.',
    ...taking('B1'),
  },
  {
    title: 'Your last action',
    rule: 'Your two new pieces fill this puzzle exactly, but you have an action for only one.',
    task: 'Place the square or the T, and leave room for the other.',
    ...placing(true, /* @translate */ 'Place the square or the T so that the other still fits.'),
  },
  {
    title: 'Finishing touches',
    rule: 'After the final round, each piece that you place costs 1 point. This one wins you 3.',
    task: 'Fill the puzzle with one piece.',
    ...placing(false, /* @translate */ 'Fill the whole gap with one piece.'),
  },
  {
    title: 'The end',
    rule: 'Each unfinished puzzle now costs its points. You have none, but your rival does.',
    task: 'Press Finish.',
    nudge: 'For now, press Finish.',
    spots: () => ['key:P'],
    accepts: (move) => move.type === 'endFinishingTouches',
  },
];

/**
 * The index of the lesson whose move is due, or during a reward or the rival's turn of the one just played.
 * It follows from the view alone, so undo, redo and plans cannot put the tutorial out of step.
 */
export function lessonIndex({ phase, round, activeSeat, actionsLeft, reward, players }: InlayView): number {
  if (phase === 'finished') return LESSONS.length - 1;
  if (phase === 'finishingTouches') return LESSONS.length - 1 - players[0]!.puzzles.length;
  if (activeSeat !== 0) return round * ACTIONS_PER_TURN - 1;
  return round * ACTIONS_PER_TURN - actionsLeft - (reward ? 1 : 0);
}
