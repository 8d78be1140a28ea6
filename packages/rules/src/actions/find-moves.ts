// Looks among an action's candidates, which are all the ways to make its choices, for the legal ones.
import { createRandom, OK, refuse, type Random, type Verdict } from '@turnsmith/core';
import type { AnyView } from '../state/state.js';
import type { ActionJudge, AnyMove } from './action-judge.js';
import type { Visit } from './choices.js';

/** An action with more candidates than this is sampled for a bot. */
const MOST_LISTED = 5000;
/** How many moves a bot gets of a sampled action, or of one that picks several pieces. */
const SAMPLE_SIZE = 24;
const TRIES_FOR_A_SAMPLE = 8;
/** After so many candidates a search gives up. */
const MOST_SEARCHED = 50_000;

const NOTHING_TO_CHOOSE = refuse('nothing-to-choose', 'There is nothing to choose.');

/** One pass over the candidates that complete a draft. */
class Walk {
  /** Whether it left some candidates out, because they were too many. */
  isCut = false;
  readonly #action: ActionJudge;
  readonly #view: AnyView;
  readonly #draft: AnyMove | undefined;
  readonly #visit: Visit<AnyMove>;
  readonly #move: AnyMove;
  readonly #most: number;
  #visited = 0;

  /** `visit` is given one object over and over. */
  constructor(
    action: ActionJudge,
    view: AnyView,
    draft: AnyMove | undefined,
    most: number,
    visit: Visit<AnyMove>,
  ) {
    this.#action = action;
    this.#view = view;
    this.#draft = draft;
    this.#visit = visit;
    this.#move = { ...action.blankMove };
    this.#most = most;
  }

  /** Returns whether `visit` stopped it. An action whose needs are not met has no candidates. */
  run(): boolean {
    try {
      return !this.#action.unmetNeed(this.#view) && this.#choose(0) && this.#visited <= this.#most;
    } catch (error) {
      throw this.#action.failure(error);
    }
  }

  #choose(index: number): boolean {
    const { choices } = this.#action;
    if (index === choices.length) {
      if (++this.#visited <= this.#most) return this.#visit(this.#move);
      return (this.isCut = true);
    }
    const { name, chooser } = choices[index]!;
    // Bundles come smallest first. One choice of them must not use up the search before an earlier choice has varied.
    let left =
      index > 0 && chooser.kind === 'several' && this.#most > MOST_LISTED ? Math.sqrt(this.#most) : Infinity;
    let isStopped = false;
    chooser.visitValues(this.#view, this.#draft?.[name], (value) => {
      if (left-- <= 0) return (this.isCut = true);
      this.#move[name] = value;
      return (isStopped = this.#choose(index + 1));
    });
    return isStopped;
  }
}

/** Whether any legal move completes the draft, or `undefined` if there are too many candidates to tell. */
export function canComplete(action: ActionJudge, view: AnyView, draft?: AnyMove): boolean | undefined {
  const walk = new Walk(action, view, draft, MOST_SEARCHED, (move) => !action.brokenRule(view, move));
  return walk.run() || (walk.isCut ? undefined : false);
}

/** If no legal move completes the draft, the refusal of the candidate that passes the most rules. */
export function judgeDraft(action: ActionJudge, view: AnyView, draft?: AnyMove): Verdict {
  if (canComplete(action, view, draft) !== false) return OK;
  let furthest = { passed: -1, refusal: action.unmetNeed(view) ?? NOTHING_TO_CHOOSE };
  new Walk(action, view, draft, MOST_SEARCHED, (move) => {
    const broken = action.brokenRule(view, move)!;
    const passed = action.rules.indexOf(broken);
    if (passed > furthest.passed) furthest = { passed, refusal: action.refusalOf(broken, move) };
    return passed === action.rules.length - 1;
  }).run();
  return furthest.refusal;
}

/** Up to `count` different legal moves. Where chance finds none, the first that a search finds stands in. */
function sampleOf(action: ActionJudge, view: AnyView, random: Random, count: number): AnyMove[] {
  const found = new Map<string, AnyMove>();
  for (let tries = TRIES_FOR_A_SAMPLE * SAMPLE_SIZE; tries > 0 && found.size < count; tries--) {
    const move = { ...action.blankMove };
    for (const { name, chooser } of action.choices) move[name] = chooser.sample(view, random);
    if (action.verify(view, move).ok) found.set(JSON.stringify(move), move);
  }
  const moves = [...found.values()];
  if (moves.length === 0)
    new Walk(
      action,
      view,
      undefined,
      MOST_SEARCHED,
      (move) => !action.brokenRule(view, move) && moves.push({ ...move }) > 0,
    ).run();
  return moves;
}

function isSampled(action: ActionJudge, view: AnyView): boolean {
  const { choices, rules } = action;
  if (choices.every(({ chooser }) => !chooser.sizeOf) || action.unmetNeed(view)) return false;
  const size = choices.reduce((product, { chooser }) => product * (chooser.sizeOf?.(view) ?? 1), 1);
  // With no rule to pass, a sample is as good as a list that would be thinned out.
  return size > (picksSeveral(action) && rules.length === 0 ? 2 * SAMPLE_SIZE : MOST_LISTED);
}

function picksSeveral({ choices }: ActionJudge): boolean {
  return choices.some(({ chooser }) => chooser.kind === 'several');
}

/** All legal moves, or a sample of them if they are very many. The same view always gives the same ones. */
export function legalMoves(action: ActionJudge, view: AnyView): AnyMove[] {
  if (isSampled(action, view)) return sampleOf(action, view, createRandom(view.turn), SAMPLE_SIZE);
  const moves: AnyMove[] = [];
  const walk = new Walk(action, view, undefined, MOST_LISTED, (move) => {
    if (!action.brokenRule(view, move)) moves.push({ ...move });
    return false;
  });
  walk.run();
  if (walk.isCut) return sampleOf(action, view, createRandom(view.turn), SAMPLE_SIZE);
  if (moves.length <= SAMPLE_SIZE || !picksSeveral(action)) return moves;
  return createRandom(view.turn).shuffle(moves).slice(0, SAMPLE_SIZE);
}

/** The legal moves that a bot should consider. */
export function movesForBot(action: ActionJudge, view: AnyView): AnyMove[] {
  if (!action.shortlist) return legalMoves(action, view);
  if (action.unmetNeed(view)) return [];
  const moves = action.shortlist(view).map((chosen) => ({ type: action.name, ...chosen }));
  return moves.filter((move) => action.verify(view, move).ok);
}

/** One legal move at random, if there is any. */
export function sampleMove(action: ActionJudge, view: AnyView, random: Random): AnyMove | undefined {
  const moves = isSampled(action, view) ? sampleOf(action, view, random, 1) : legalMoves(action, view);
  return moves[random.int(moves.length)];
}
