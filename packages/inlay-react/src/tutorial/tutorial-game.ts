import {
  ActionVerifier,
  HumanPlayer,
  type ActionContext,
  refuse,
  Replay,
  type GameRecord,
  type Player,
  type SessionOptions,
  type Verdict,
} from '@turnsmith/core';
import {
  ACTIONS_PER_TURN,
  inlay,
  inlayActionConstructors,
  type Inlay,
  type InlayActionConstructors,
  type InlayMove,
  type InlayView,
} from '@turnsmith/inlay';
import { RIVAL_TURNS, tutorialSetup } from './deck.js';
import { lessonIndex, LESSONS, MASTER_LESSON } from './lessons.js';

export const OFF_LESSON = 'off-lesson';

/** Inlay's rules and one more: the learner's move must be the lesson's. So there is no dead end to reach. */
function verify(view: InlayView, move: unknown): Verdict {
  const verdict = inlay.verify(view, move);
  if (!verdict.ok || view.activeSeat !== 0 || view.reward) return verdict;
  const lesson = LESSONS[lessonIndex(view)]!;
  return lesson.accepts(move as InlayMove, view) ? verdict : refuse(OFF_LESSON, lesson.nudge);
}

/** Master is built a piece at a time, so in its lesson the way there is judged by Inlay's rules alone. */
function onTheWay(context: ActionContext<Inlay>): ActionContext<Inlay> {
  if (lessonIndex(context.view) !== MASTER_LESSON) return context;
  return { ...context, verifier: new ActionVerifier(inlay, context.view) };
}

export function tutorialConstructors(): InlayActionConstructors {
  const { master, place } = inlayActionConstructors;
  return {
    ...inlayActionConstructors,
    place: {
      ...place,
      available(context) {
        const { places, nudge } = LESSONS[lessonIndex(context.view)]!;
        return places ? place.available!(context) : refuse(OFF_LESSON, nudge);
      },
    },
    master: {
      ...master,
      available: (context) => master.available!(onTheWay(context)),
      targets: (draft, context) => master.targets!(draft, onTheWay(context)),
    },
  };
}

function createRival(think: () => Promise<unknown>): Player<Inlay> {
  return {
    async getActionAsync({ view }) {
      await think();
      if (view.phase === 'finishingTouches') return { type: 'endFinishingTouches' };
      return RIVAL_TURNS[view.round - 1]![ACTIONS_PER_TURN - view.actionsLeft]!;
    },
    async getRewardAsync({ request }) {
      await think();
      return request.options[0]!;
    },
  };
}

/** The stored moves, if they are the start of this tutorial. */
function movesIn(progress: string | null | undefined): readonly InlayMove[] {
  try {
    return new Replay({ ...inlay, verify }, recordOf(JSON.parse(progress ?? '[]') as InlayMove[])).record
      .moves;
  } catch {
    return [];
  }
}

function recordOf(moves: readonly InlayMove[]): GameRecord<Inlay> {
  return { format: 'turnsmith-record', version: 1, game: inlay.id, setup: tutorialSetup(), moves };
}

/** The rival waits for `think` before each move. `progress` is the moves so far, as JSON. */
export function tutorialGame(think: () => Promise<unknown>, progress?: string | null): SessionOptions<Inlay> {
  return {
    game: { ...inlay, verify },
    record: recordOf(movesIn(progress)),
    players: [new HumanPlayer(), createRival(think)],
    seats: [{ name: 'You' }, { name: /* @translate */ 'Rival', bot: 'tutorial' }],
  };
}
