// Looks among an action's candidates, which are all the ways to make its choices, for the legal ones.
import { createRandom, OK, refuse, type Random, type Verdict } from '@turnsmith/core';
import type { AnyView } from '../state/state.js';
import type { ActionJudge, AnyMove } from './action-judge.js';
import type { Visit } from './choices.js';

/** How many moves a bot gets of a sampled action, or of one that picks several pieces. */
const SAMPLE_SIZE = 24;
const TRIES_FOR_A_SAMPLE = 8;

const NOTHING_TO_CHOOSE = refuse('nothing-to-choose', 'There is nothing to choose.');

/** How far a walk goes before it gives up. */
interface Limits {
  readonly candidates: number;
  /** Bundles come smallest first. A later choice of them must not use up the walk before an earlier one has varied. */
  readonly laterBundles: number;
}

/** For the list that a bot gets. Beyond it, moves are sampled. */
const LISTING: Limits = { candidates: 5000, laterBundles: Infinity };
/** For finding one legal move. */
const SEARCHING: Limits = { candidates: 50_000, laterBundles: 200 };
/** Pieces, places, seats and entries of a list are few enough to try them all. */
const NO_LIMITS: Limits = { candidates: Infinity, laterBundles: Infinity };

/** One pass over the candidates that complete a draft. */
class Walk {
  /** Whether it left some candidates out, because they were too many. */
  isCut = false;
  readonly #action: ActionJudge;
  readonly #view: AnyView;
  readonly #draft: AnyMove | undefined;
  readonly #limits: Limits;
  readonly #visit: Visit<AnyMove>;
  readonly #move: AnyMove;
  #visited = 0;
  #isStopped = false;

  /** `visit` is given one object over and over. */
  constructor(
    action: ActionJudge,
    view: AnyView,
    draft: AnyMove | undefined,
    limits: Limits,
    visit: Visit<AnyMove>,
  ) {
    this.#action = action;
    this.#view = view;
    this.#draft = draft;
    this.#limits = action.picksSingles ? NO_LIMITS : limits;
    this.#visit = visit;
    this.#move = { ...action.blankMove };
  }

  /** Returns whether `visit` stopped it. An action whose needs are not met has no candidates. */
  run(): boolean {
    try {
      if (!this.#action.unmetNeed(this.#view)) this.#choose(0);
      return this.#isStopped;
    } catch (error) {
      throw this.#action.failure(error);
    }
  }

  #choose(index: number): void {
    const { choices } = this.#action;
    if (index === choices.length) {
      this.#visited++;
      this.#isStopped = this.#visit(this.#move);
      return;
    }
    const { name, chooser } = choices[index]!;
    const most = index > 0 && chooser.kind === 'several' ? this.#limits.laterBundles : Infinity;
    let tried = 0;
    chooser.visitValues(this.#view, this.#draft?.[name], (value) => {
      const hasGivenUp = tried++ >= most || this.#visited >= this.#limits.candidates;
      this.#move[name] = value;
      if (hasGivenUp) this.isCut = true;
      else this.#choose(index + 1);
      return hasGivenUp || this.#isStopped;
    });
  }
}

/** Whether any legal move completes the draft, or `undefined` if there are too many candidates to tell. */
export function canComplete(action: ActionJudge, view: AnyView, draft?: AnyMove): boolean | undefined {
  const walk = new Walk(action, view, draft, SEARCHING, (move) => !action.brokenRule(view, move));
  return walk.run() || (walk.isCut ? undefined : false);
}

/** If no legal move completes the draft, the refusal of the candidate that passes the most rules. */
export function judgeDraft(action: ActionJudge, view: AnyView, draft?: AnyMove): Verdict {
  if (canComplete(action, view, draft) !== false) return OK;
  let furthest = { passed: -1, refusal: action.unmetNeed(view) ?? NOTHING_TO_CHOOSE };
  new Walk(action, view, draft, SEARCHING, (move) => {
    const broken = action.brokenRule(view, move)!;
    const passed = action.rules.indexOf(broken);
    if (passed > furthest.passed) furthest = { passed, refusal: action.refusalOf(broken, move) };
    return passed === action.rules.length - 1;
  }).run();
  return furthest.refusal;
}

/** Up to `count` different legal moves. Where chance finds too few, the first that a walk finds stand in. */
function sampleOf(action: ActionJudge, view: AnyView, random: Random, count: number): AnyMove[] {
  const found = new Map<string, AnyMove>();
  for (let tries = TRIES_FOR_A_SAMPLE * SAMPLE_SIZE; tries > 0 && found.size < count; tries--) {
    const move = { ...action.blankMove };
    for (const { name, chooser } of action.choices) move[name] = chooser.sample(view, random);
    if (action.verify(view, move).ok) found.set(JSON.stringify(move), move);
  }
  if (found.size < count)
    new Walk(action, view, undefined, SEARCHING, (move) => {
      if (!action.brokenRule(view, move)) found.set(JSON.stringify(move), { ...move });
      return found.size === count;
    }).run();
  return [...found.values()];
}

function isSampled(action: ActionJudge, view: AnyView): boolean {
  const { choices, rules } = action;
  if (action.picksSingles || action.unmetNeed(view)) return false;
  const size = choices.reduce((product, { chooser }) => product * (chooser.sizeOf?.(view) ?? 1), 1);
  // With no rule to pass, a sample is as good as a list that would be thinned out.
  return size > (picksSeveral(action) && rules.length === 0 ? 2 * SAMPLE_SIZE : LISTING.candidates);
}

function picksSeveral({ choices }: ActionJudge): boolean {
  return choices.some(({ chooser }) => chooser.kind === 'several');
}

/** All legal moves, or a sample of them if they are very many. The same view always gives the same ones. */
export function legalMoves(action: ActionJudge, view: AnyView): AnyMove[] {
  if (isSampled(action, view)) return sampleOf(action, view, createRandom(view.turn), SAMPLE_SIZE);
  const moves: AnyMove[] = [];
  const walk = new Walk(action, view, undefined, LISTING, (move) => {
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
