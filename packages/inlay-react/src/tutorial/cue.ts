import { phrase, type ActionState, type Phrase } from '@turnsmith/core';
import { layOutDraft, pieceName, type InlayActionConstructors, type InlayView } from '@turnsmith/inlay';
import { draftedPlacements } from '../hand/use-placing.js';
import { FIRST_PLACEMENT, lessonIndex, LESSONS } from './lessons.js';
import { OFF_LESSON } from './tutorial-game.js';

type Action = ActionState<InlayActionConstructors>;

/** What the coach says, and what it points at. The coach translates it. */
export interface Cue {
  readonly title: string;
  readonly rule: string;
  readonly task: string | Phrase;
  readonly spots: readonly string[];
}

const CONFIRM = { task: phrase('Now press Confirm.'), spots: ['key:C'] };

const DONE: Cue = {
  title: 'That was a whole game',
  /** @translate */
  rule: 'A real one has a deeper black deck. Gather pieces on white puzzles, then spend them on black ones.',
  task: '',
  spots: [],
};

/** Whether the learner's first piece lies where it does not fit. */
export function isClashing(view: InlayView, { actionType, verdict }: Action): boolean {
  const isFirst = lessonIndex(view) === FIRST_PLACEMENT && actionType === 'place';
  return isFirst && !verdict.ok && verdict.code === 'outside-recess';
}

function rivalCue({ phase }: InlayView): Cue {
  const isLate = phase !== 'normal';
  return {
    title: 'Your rival’s turn',
    /** @translate */
    rule: isLate
      ? 'Your rival took a black puzzle, and has too few pieces to finish it.'
      : 'Your rival gets three actions too. Nobody can touch your puzzles or your pieces.',
    task: phrase('Watch for a moment.'),
    spots: [],
  };
}

function rewardCue({ reward }: InlayView): Cue {
  const { reward: piece } = reward!.puzzle;
  return {
    title: 'Earn a reward',
    /** @translate */
    rule: 'A completed puzzle also earns the piece that it shows. That costs no action.',
    task: phrase('Choose the {piece} in the reserve.', { piece: phrase(pieceName(piece)) }),
    spots: [`reserve:${piece}`],
  };
}

function rotationCue(isClash: boolean): Cue {
  const spots = ['key:R'];
  if (!isClash) {
    /** @translate */
    const rule = 'It turned to fit. You can also rotate and flip a piece yourself, until you confirm.';
    return { title: 'Rotate', rule, task: phrase('Press Rotate, and watch Confirm.'), spots };
  }
  /** @translate */
  const rule = 'Confirm is on only while your move is legal. When it is off, the reason stands beside it.';
  return {
    title: 'Why Confirm is off',
    rule,
    task: phrase('Rotate or move the piece until it fits.'),
    spots,
  };
}

/** `hasClashed` says whether the learner has seen a piece that does not fit. */
export function cueFor(view: InlayView, action: Action, hasClashed: boolean): Cue {
  if (view.phase === 'finished') return DONE;
  if (view.activeSeat !== 0) return rivalCue(view);
  if (view.reward) return { ...rewardCue(view), ...(action.canConfirm && CONFIRM) };
  if (isClashing(view, action)) return rotationCue(true);

  const index = lessonIndex(view);
  const lesson = LESSONS[index]!;
  const cue = {
    title: lesson.title,
    rule: lesson.rule,
    task: lesson.task,
    spots: lesson.spots(asDrafted(view, action)),
  };
  if (action.canConfirm) {
    const [move, ...more] = action.actions;
    const canTurn = move?.type === 'place' && move.piece === 'I2' && more.length === 0;
    return index === FIRST_PLACEMENT && canTurn && !hasClashed ? rotationCue(false) : { ...cue, ...CONFIRM };
  }
  return isAstray(view, action)
    ? { ...cue, task: phrase('Press Cancel, and try again.'), spots: ['key:Escape'] }
    : cue;
}

/** A drafted piece stays where it is until it is taken back, unlike a card, which the next choice replaces. */
function isAstray(view: InlayView, action: Action): boolean {
  const { length } = draftedPlacements(action);
  if (length === 0 || action.verdict.ok) return false;
  // Master is off the lesson until its last piece lies.
  return action.verdict.code !== OFF_LESSON || length >= view.players[0]!.puzzles.length;
}

function asDrafted(view: InlayView, action: Action): InlayView {
  const { supply, puzzles } = layOutDraft(view, draftedPlacements(action));
  return { ...view, players: view.players.with(0, { ...view.players[0]!, supply, puzzles }) };
}
