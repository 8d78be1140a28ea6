// Turns a flow into instructions, each of which does a little and names the next. Between moves, all that is left of
// a run is the question at which it stopped and a stack of numbers, so a position is JSON.
import type { ActionJudge } from '../actions/action-judge.js';
import { canComplete, judgeDraft } from '../actions/find-moves.js';
import { askedIn, viewOf } from '../state/state.js';
import type { Change } from '../table/change.js';
import type { EffectRunner } from '../table/table.js';
import type { Layout } from '../zones/layout.js';
import type { Seat } from '../zones/seats.js';
import type { AnyStep, Ask, EachSeat, Effect, Everyone, Nested, Node, Option, Read, Turns } from './words.js';

/** Gives `null` once someone is asked. */
export type Instruction = (change: Change) => Instruction | null;

/** An action that a question offers, and what follows it. */
export interface Answer {
  readonly action: ActionJudge;
  readonly where: string;
  readonly next: Instruction;
}

/** A step at which the flow waits. */
export interface Question {
  readonly id: number;
  readonly where: string;
  readonly answers: readonly Answer[];
  /** If it has any, they are for the seat whose turn it is, and the other seats need not answer. */
  readonly closers?: readonly Answer[];
  readonly timeout?: { readonly seconds: number; readonly move: { readonly type: string } };
}

export interface Program {
  readonly start: Instruction;
  readonly phases: ReadonlyMap<string, Instruction>;
  readonly questions: readonly Question[];
  readonly asksSeveral: boolean;
}

export interface Parts {
  readonly layout: Layout;
  readonly actions: ReadonlyMap<string, ActionJudge>;
  readonly steps: Readonly<Record<string, Effect>>;
  readonly runEffect: EffectRunner;
}

/** Where in the flow a step stands. */
interface Scope {
  readonly path: readonly string[];
  readonly isInTurn: boolean;
  /** Whether the flow can start here, with an empty stack. */
  readonly isStartable: boolean;
}

const MOST_ROUNDS = 10_000;
const TURN_WORDS = ['eachSeat', 'turns', 'forSeat'];

const END: Instruction = (change) => {
  change.isOver = true;
  return null;
};

export function answersFor({ answers, closers }: Question, seat: number, active: number): readonly Answer[] {
  return closers && seat === active ? closers : answers;
}

function describe(step: string, { path }: Scope): string {
  return path.length > 0 ? `${step} (in ${path.join(' > ')})` : step;
}

function inside(word: string, scope: Scope): Scope {
  const isInTurn = scope.isInTurn || TURN_WORDS.includes(word);
  const isStartable = scope.isStartable && !isInTurn && word !== 'times' && word !== 'nested';
  return { path: [...scope.path, word], isInTurn, isStartable };
}

function setStack({ open }: Change, stack: readonly number[]): void {
  open.flow = { step: open.flow.step, asked: open.flow.asked, stack };
}

function push(change: Change, ...numbers: number[]): void {
  setStack(change, change.open.flow.stack.concat(numbers));
}

function pop(change: Change, count: number): number[] {
  const { stack } = change.open.flow;
  setStack(change, stack.slice(0, -count));
  return stack.slice(-count);
}

/** Makes the mover the seat whose turn it is, and keeps for `resume` who was that and who is still to be asked. */
function interrupt(change: Change, asked: readonly Seat[]): void {
  push(change, ...asked, asked.length, change.open.active);
  change.open.active = change.seat;
}

function resume(change: Change): Seat[] {
  const [count, active] = pop(change, 2);
  change.open.active = active as Seat;
  return count ? (pop(change, count) as Seat[]) : [];
}

function countRound(change: Change, where: string): void {
  change.where = where;
  if (++change.rounds > MOST_ROUNDS)
    throw new Error(`It has gone round ${MOST_ROUNDS} times and asked no one.`);
}

function readSeat({ open }: Change, seatOf: Read<number> | undefined): Seat {
  const seat = seatOf ? seatOf(open) : 0;
  if (open.seats[seat] === undefined) throw new RangeError(`There is no seat ${seat}.`);
  return seat as Seat;
}

/** A turn within a turn, such as a bid, belongs to the outer one. */
function beginTurn({ open }: Change, scope: Scope, seat: Seat = open.active): void {
  open.active = seat;
  if (!scope.isInTurn) open.turn++;
}

class Compiler implements Program {
  readonly start: Instruction;
  readonly phases = new Map<string, Instruction>();
  readonly questions: Question[] = [];
  asksSeveral = false;
  readonly #parts: Parts;
  /** The instructions to which a nested step can come back, by the number that the stack holds. */
  readonly #returns: Instruction[] = [];
  readonly #nested = new Map<Nested, Instruction>();

  constructor(flow: AnyStep, parts: Parts) {
    this.#parts = parts;
    this.start = this.#compile(flow, END, { path: [], isInTurn: false, isStartable: true });
  }

  #compile(step: AnyStep, next: Instruction, scope: Scope): Instruction {
    if (Array.isArray(step))
      return (step as AnyStep[]).reduceRight<Instruction>(
        (rest, first) => this.#compile(first, rest, scope),
        next,
      );
    if (typeof step === 'function') return this.#effect(step, step.name, next, scope);
    if (typeof step !== 'string') return this.#node(step as Node, next, scope);
    if (Object.hasOwn(this.#parts.steps, step))
      return this.#effect(this.#parts.steps[step]!, step, next, scope);
    if (!this.#parts.actions.has(step))
      throw new Error(`The flow names ${describe(`"${step}"`, scope)}, which is no action or step.`);
    return this.#ask({ word: 'ask', options: [step] }, next, scope);
  }

  #node(node: Node, next: Instruction, scope: Scope): Instruction {
    const where = describe(`${node?.word}(…)`, scope);
    switch (node?.word) {
      case 'ask':
        return this.#ask(node, next, scope);
      case 'everyone':
        return this.#everyone(node, next, scope);
      case 'eachSeat':
        return this.#eachSeat(node, where, next, scope);
      case 'turns':
        return this.#turns(node, where, next, scope);
      case 'nested':
        return this.#callNested(node, where, next, scope);
      case 'forSeat': {
        const turn = this.#compile(node.steps, this.#handBack(next), inside('forSeat', scope));
        return (change) => {
          change.where = where;
          const seat = readSeat(change, node.seat);
          if (change.open.out.includes(seat)) return next;
          push(change, change.open.active);
          beginTurn(change, scope, seat);
          return turn;
        };
      }
      case 'times': {
        const loop: Instruction = (change) => {
          const [left] = pop(change, 1);
          if (left! <= 0) return next;
          push(change, left! - 1);
          return round;
        };
        const round = this.#compile(node.steps, loop, inside('times', scope));
        return (change) => {
          change.where = where;
          const count = typeof node.count === 'number' ? node.count : node.count(change.open);
          if (!Number.isInteger(count)) throw new RangeError(`Steps cannot be repeated ${count} times.`);
          push(change, count);
          return loop;
        };
      }
      case 'until': {
        const loop: Instruction = (change) => {
          countRound(change, where);
          return node.condition(change.open) ? next : round;
        };
        const round = this.#compile(node.steps, loop, inside('until', scope));
        return loop;
      }
      case 'when': {
        const [then, orElse] = [node.steps, node.orElse].map((steps) =>
          this.#compile(steps, next, inside('when', scope)),
        );
        return (change) => {
          change.where = where;
          return node.condition(change.open) ? then! : orElse!;
        };
      }
      case 'phase': {
        const start = this.#compile(node.steps, next, inside(`"${node.name}"`, scope));
        if (scope.isStartable) this.phases.set(node.name, start);
        return start;
      }
      default:
        throw new Error(`${where} is no step. after(…) and otherwise(…) belong among the actions of an ask.`);
    }
  }

  #effect(effect: Effect, name: string, next: Instruction, scope: Scope): Instruction {
    const where = describe(name ? `the step "${name}"` : 'a step without a name', scope);
    const { runEffect } = this.#parts;
    return (change) => {
      change.where = where;
      change.seat = change.open.active;
      runEffect(effect, change, undefined);
      return next;
    };
  }

  /** Gives the turn back to the seat that had it before. */
  #handBack(next: Instruction): Instruction {
    return (change) => {
      change.open.active = pop(change, 1)[0] as Seat;
      return next;
    };
  }

  #eachSeat({ steps, from, snake }: EachSeat, where: string, next: Instruction, scope: Scope): Instruction {
    const end = this.#handBack(next);
    const loop: Instruction = (change) => {
      const [first, done] = pop(change, 2) as [number, number];
      const { seats, out } = change.open;
      const total = snake ? 2 * seats.length : seats.length;
      if (done === total) return end;
      push(change, first, done + 1);
      const seat = seats[(first + (done < seats.length ? done : total - 1 - done)) % seats.length]!;
      if (out.includes(seat)) return loop;
      beginTurn(change, scope, seat);
      return turn;
    };
    const turn = this.#compile(steps, loop, inside('eachSeat', scope));
    return (change) => {
      change.where = where;
      push(change, change.open.active, readSeat(change, from), 0);
      return loop;
    };
  }

  #turns(
    { steps, from, until, next: nextSeat }: Turns,
    where: string,
    next: Instruction,
    scope: Scope,
  ): Instruction {
    const end = this.#handBack(next);
    const isOver = (change: Change): boolean => {
      countRound(change, where);
      return change.open.out.length === change.open.seats.length || (until?.(change.open) ?? false);
    };
    const beginWith = (change: Change, wanted: number): Instruction => {
      const { seats, out } = change.open;
      let seat = seats[wanted % seats.length]!;
      while (out.length > 0 && out.includes(seat)) seat = seats[(seat + 1) % seats.length]!;
      beginTurn(change, scope, seat);
      return turn;
    };
    const loop: Instruction = (change) =>
      isOver(change)
        ? end
        : beginWith(change, nextSeat ? readSeat(change, nextSeat) : change.open.active + 1);
    const turn = this.#compile(steps, loop, inside('turns', scope));
    return (change) => {
      if (isOver(change)) return next;
      push(change, change.open.active);
      return beginWith(change, readSeat(change, from));
    };
  }

  #callNested(node: Nested, where: string, next: Instruction, scope: Scope): Instruction {
    if (!this.#nested.has(node)) {
      this.#nested.set(node, END);
      const comeBack: Instruction = (change) => this.#returns[pop(change, 1)[0]!]!;
      this.#nested.set(node, this.#compile(node.steps, comeBack, inside('nested', scope)));
    }
    const wayBack = this.#returns.push(next) - 1;
    return (change) => {
      countRound(change, where);
      push(change, wayBack);
      return this.#nested.get(node)!;
    };
  }

  #ask({ options, last, otherwise }: Ask, next: Instruction, scope: Scope): Instruction {
    const turnScope = { ...scope, isInTurn: true };
    const stuck = otherwise && this.#compile(otherwise, next, inside('otherwise', turnScope));
    const ask: Instruction = (change) => {
      const { active, out } = change.open;
      if (out.length > 0 && out.includes(active)) return next;
      change.where = question.where;
      if (stuck) change.lookAs(active);
      if (this.#canMove(change, question, active)) return this.#wait(change, question, null);
      if (stuck) return stuck;
      throw this.#noMove(change, question, active);
    };
    const followedBy = (then: Instruction) => (steps: AnyStep, after: Scope) =>
      this.#compile(steps, then, after);
    const answers = [
      ...this.#answers(options, turnScope, followedBy(last ? ask : next)),
      ...this.#answers(last ? [last] : [], turnScope, followedBy(next)),
    ];
    const question = this.#addQuestion({ answers }, scope);
    if (scope.isInTurn) return ask;
    return (change) => {
      beginTurn(change, scope);
      return ask;
    };
  }

  #everyone(node: Everyone, next: Instruction, scope: Scope): Instruction {
    const { options, withActive, who, until, timeout, closedBy } = node;
    if (timeout && closedBy)
      throw new Error('A step with `closedBy` waits for no rival, so it takes no `timeout`.');
    const turnScope = { ...scope, isInTurn: true };
    const ask = (change: Change, seats: readonly Seat[]): Instruction | null => {
      const { active, out } = change.open;
      const asked = seats.filter((seat) => !out.includes(seat));
      if (closedBy ? !asked.includes(active) : asked.length === 0) return next;
      change.where = question.where;
      const stuck = (closedBy ? [active] : asked).find((seat) => !this.#canMove(change, question, seat));
      if (stuck !== undefined) throw this.#noMove(change, question, stuck);
      return this.#wait(change, question, asked);
    };
    const goOn = (change: Change, seats: readonly Seat[]): Instruction | null => {
      change.where = question.where;
      return until?.(change.open) ? next : ask(change, seats);
    };
    const othersOf = ({ open, seat }: Change): Seat[] => askedIn(open).filter((other) => other !== seat);
    const comeBack: Instruction = (change) => goOn(change, resume(change));
    const answers = this.#answers(options, turnScope, (steps, after) => {
      const interruption = this.#compile(steps, comeBack, after);
      if (interruption === comeBack) return (change) => goOn(change, othersOf(change));
      return (change) => {
        interrupt(change, othersOf(change));
        return interruption;
      };
    });
    const closers =
      closedBy &&
      this.#answers([closedBy].flat(), turnScope, (steps, after) => this.#compile(steps, next, after));
    const question = this.#addQuestion(
      { answers, closers: closers || undefined, timeout: this.#timeoutOf(timeout, answers) },
      scope,
    );
    this.asksSeveral = true;
    return (change) => {
      const { open } = change;
      change.where = question.where;
      beginTurn(change, scope);
      const seats = open.seats.filter(
        (seat) => (withActive || seat !== open.active) && (who?.(open, seat) ?? true),
      );
      return ask(change, closedBy ? [open.active, ...seats] : seats);
    };
  }

  #answers(
    options: readonly Option[],
    scope: Scope,
    follow: (steps: AnyStep, after: Scope) => Instruction,
  ): Answer[] {
    return options.flatMap((option) => {
      const { actions, steps } = typeof option === 'string' ? { actions: [option], steps: [] } : option;
      const next = follow(steps, inside(`after "${actions.join('", "')}"`, scope));
      return actions.map((name) => {
        const where = describe(`the action "${name}"`, scope);
        const action = this.#parts.actions.get(name);
        if (!action) throw new Error(`The flow names ${where}, but there is none.`);
        return { action, where, next };
      });
    });
  }

  #timeoutOf(timeout: Everyone['timeout'], answers: readonly Answer[]): Question['timeout'] {
    if (!timeout) return undefined;
    const { seconds, action } = timeout;
    if (!(seconds > 0 && Number.isFinite(seconds)))
      throw new RangeError(`A timeout cannot last ${seconds} seconds.`);
    if (!answers.some((answer) => answer.action.name === action && answer.action.choices.length === 0))
      throw new Error(
        `A timeout takes "${action}", which must be one of its step's actions, with no choices.`,
      );
    return { seconds, move: { type: action } };
  }

  #addQuestion(offered: Omit<Question, 'id' | 'where'>, scope: Scope): Question {
    const names = offered.answers.map(({ action }) => action.name);
    const where = describe(`the step that asks for "${names.join('", "')}"`, scope);
    const twice = names.find((name, index) => names.indexOf(name) !== index);
    if (twice !== undefined) throw new Error(`The flow names "${twice}" twice in ${where}.`);
    const { answers, closers, timeout } = offered;
    const question = { id: this.questions.length, where, answers, closers, timeout };
    this.questions.push(question);
    return question;
  }

  #wait({ open }: Change, question: Question, asked: readonly Seat[] | null): null {
    open.flow = { step: question.id, asked, stack: open.flow.stack };
    return null;
  }

  #canMove(change: Change, question: Question, seat: Seat): boolean {
    const view = viewOf(this.#parts.layout, change.state, seat);
    const answers = answersFor(question, seat, view.active);
    // The last is most often the simple way out, such as passing.
    for (let index = answers.length - 1; index >= 0; index--)
      if (canComplete(answers[index]!.action, view) !== false) return true;
    return false;
  }

  #noMove(change: Change, question: Question, seat: Seat): Error {
    const view = viewOf(this.#parts.layout, change.state, seat);
    const reasons = answersFor(question, seat, view.active).map(({ action }) => {
      const verdict = judgeDraft(action, view);
      return verdict.ok ? '' : ` "${action.name}": ${verdict.message}`;
    });
    return new Error(`Seat ${seat} has no legal move.${reasons.join('')}`);
  }
}

export function compile(flow: AnyStep, parts: Parts): Program {
  return new Compiler(flow, parts);
}
