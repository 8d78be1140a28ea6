import {
  messageOf,
  refuse,
  type ActionRequest,
  type Refusal,
  type Transition,
  type Verdict,
} from '@turnsmith/core';
import type { ActionJudge, AnyMove } from '../actions/action-judge.js';
import type { AnyView, State } from '../state/state.js';
import { Change } from '../table/change.js';
import type { RulesEvent } from '../table/events.js';
import type { Seat } from '../zones/seats.js';
import { answersFor, compile, type Answer, type Instruction, type Parts, type Program } from './compile.js';
import type { AnyStep } from './words.js';

const NONE: readonly never[] = [];
const OVER = { step: -1, asked: NONE, stack: NONE };
const NOT_YOUR_TURN = refuse('not-your-turn', 'It is not your turn.');
const NOT_NOW = refuse('not-now', 'You cannot do that now.');
const NO_SUCH_ACTION = refuse('no-such-action', 'That is not a move of this game.');

/** A game's flow at work: it says who is asked for what, judges their moves, and plays on to the next question. */
export class Flow {
  readonly #parts: Parts;
  readonly #program: Program;

  constructor(flow: AnyStep, parts: Parts) {
    this.#parts = parts;
    this.#program = compile(flow, parts);
    const offered = this.#program.questions.flatMap(({ answers, closers = NONE }) => [
      ...answers,
      ...closers,
    ]);
    for (const action of parts.actions.values()) {
      if (Object.hasOwn(parts.steps, action.name))
        throw new Error(`"${action.name}" names both an action and a step.`);
      if (!offered.some((answer) => answer.action === action))
        throw new Error(`The flow never asks for the action "${action.name}".`);
    }
  }

  get phases(): readonly string[] {
    return [...this.#program.phases.keys()];
  }

  get asksSeveral(): boolean {
    return this.#program.asksSeveral;
  }

  /** Runs from the first step, or from a phase, until someone is asked. A table that was not given may not end so. */
  start(laidOut: State, phase: string | undefined, mayBeOver: boolean): State {
    const change = new Change(this.#parts.layout, laidOut, 0);
    try {
      this.#run(change, phase === undefined ? this.#program.start : this.#program.phases.get(phase)!);
      if (change.isOver && !mayBeOver) throw new Error('The game is over, and no one has been asked.');
      return change.state;
    } catch (error) {
      throw failure(change, error);
    }
  }

  /** Where the flow waits, in the words that its errors use, or `null` at the end. */
  stepOf({ flow }: AnyView): string | null {
    return this.#program.questions[flow.step]?.where ?? null;
  }

  requestOf({ flow, turn, active }: AnyView, seat: Seat): ActionRequest<AnyMove> {
    const { closers, timeout } = this.#program.questions[flow.step]!;
    const request = { kind: 'action', seat, turn } as const;
    if (closers) return seat === active ? request : { ...request, optional: true };
    // A request of another mode has its own time, as a reaction to a reaction must.
    return timeout ? { ...request, timeout, mode: `timed ${flow.step}.${flow.stack.length}` } : request;
  }

  /** What the view's seat is asked for, which is nothing if it is not asked. */
  answersFor({ flow, seat, active }: AnyView): readonly Answer[] {
    if (flow.asked ? !flow.asked.includes(seat as Seat) : seat !== active) return NONE;
    return answersFor(this.#program.questions[flow.step]!, seat, active);
  }

  whyNotAsked(view: AnyView, action: ActionJudge): Refusal | null {
    const answers = this.answersFor(view);
    if (answers.length === 0) return NOT_YOUR_TURN;
    return answerNamed(answers, action.name) ? null : NOT_NOW;
  }

  verify(view: AnyView, move: unknown): Verdict {
    const type = (move as AnyMove | null | undefined)?.type;
    const answer = answerNamed(this.answersFor(view), type);
    if (answer) return answer.action.verify(view, move as AnyMove);
    const action = this.#parts.actions.get(type as string);
    return action ? this.whyNotAsked(view, action)! : NO_SUCH_ACTION;
  }

  apply(state: State, move: AnyMove, seat: number): Transition<State, RulesEvent> {
    const { flow, active } = state.open;
    const question = this.#program.questions[flow.step];
    const answer = question && answerNamed(answersFor(question, seat, active), move.type);
    if (!answer) throw new Error(`Seat ${seat} is not asked for ${JSON.stringify(move.type)}.`);
    const { action, where, next } = answer;
    const change = new Change(this.#parts.layout, state, seat);
    change.where = where;
    change.seat = seat as Seat;
    try {
      const line = action.lineOf(move, seat);
      if (line) change.events.push(line);
      if (action.effect) this.#parts.runEffect(action.effect, change, move);
      this.#run(change, next);
    } catch (error) {
      throw failure(change, error);
    }
    // To take back an answer that is timed would start its time again.
    const final = action.isFinal || question.timeout !== undefined;
    return { state: change.state, events: change.events, revealed: change.revealed, final };
  }

  #run(change: Change, first: Instruction): void {
    for (let next: Instruction | null = first; next && !change.isOver;) next = next(change);
    if (change.isOver) change.open.flow = OVER;
  }
}

function answerNamed(answers: readonly Answer[], type: unknown): Answer | undefined {
  for (const answer of answers) if (answer.action.name === type) return answer;
  return undefined;
}

function failure({ where }: Change, cause: unknown): Error {
  return new Error(`At ${where || 'the start of the flow'}: ${messageOf(cause)}`, { cause });
}
