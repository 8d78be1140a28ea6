import {
  createRandom,
  messageOf,
  OK,
  refuse,
  type Random,
  type Refusal,
  type Verdict,
} from '@turnsmith/core';
import type { AnyView } from '../state/state.js';
import { placeholdersOf, wordLine, type LineValues, type LogLine } from '../table/events.js';
import type { Zones } from '../zones/zones.js';
import type { Action, ActionRules, Choices } from './action.js';
import type { Chooser, Visit } from './choices.js';

/** A move, or with some choices missing a draft. */
export type AnyMove = Record<string, unknown>;
type Test = (view: AnyView, move: AnyMove) => boolean;
type Declared = Pick<ActionRules<Zones, Choices>, 'label' | 'prompts' | 'log' | 'final'> & {
  readonly choose: Readonly<Record<string, Chooser>>;
  readonly needs?: Readonly<Record<string, Test>>;
  readonly rules?: Readonly<Record<string, Test>>;
  readonly effect?: (table: unknown, move: AnyMove) => void;
  readonly shortlist?: (view: AnyView) => readonly AnyMove[];
};

interface Rule {
  readonly test: Test;
  readonly refusal: Refusal;
  /** The choices that its sentence names. */
  readonly named: readonly string[];
}

/** An action with more candidates than this is sampled for a bot. */
const MOST_LISTED = 5000;
/** How many moves a bot gets of a sampled action, or of one that picks several pieces. */
const SAMPLE_SIZE = 24;
const SAMPLE_TRIES = 200;
/** After so many candidates the search for a legal one gives up, and the action counts as possible. */
const MOST_SEARCHED = 100_000;

const NO_DRAFT: AnyMove = {};
const NOTHING_TO_CHOOSE = refuse('nothing-to-choose', 'There is nothing to choose.');

/** `endTurn` becomes `end turn`. */
export function inWords(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

function codeOf(sentence: string): string {
  return (sentence.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['refused']).join('-');
}

/** One action's rules: it judges moves and drafts, and lists moves for a bot. */
export class ActionJudge {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly { readonly name: string; readonly chooser: Chooser; readonly prompt: string }[];
  readonly effect: Declared['effect'];
  readonly isFinal: boolean;
  readonly #needs: readonly Rule[];
  readonly #rules: readonly Rule[];
  readonly #log: { readonly text: string; readonly named: readonly string[] } | undefined;
  readonly #shortlist: Declared['shortlist'];
  readonly #blankMove: AnyMove;
  readonly #picksSeveral: boolean;
  readonly #placeNames: (choice: string, value: unknown) => unknown;

  constructor(name: string, action: Action, zones: Zones) {
    const { label, choose, prompts, needs, rules, effect, log, final, shortlist } = action as Declared;
    this.name = name;
    this.label = label ?? inWords(name).replace(/^./, (first) => first.toUpperCase());
    this.choices = Object.entries(choose).map(([choice, chooser]) => {
      if (choice === 'type' || choice === 'seat')
        throw new Error(`The action "${name}" cannot have a choice named "${choice}".`);
      return { name: choice, chooser, prompt: prompts?.[choice] ?? `Choose the ${inWords(choice)}.` };
    });
    this.effect = effect;
    this.isFinal = final ?? false;
    this.#needs = this.#rulesOf(needs, []);
    this.#rules = this.#rulesOf(rules, Object.keys(choose));
    this.#log =
      log === undefined
        ? undefined
        : { text: log, named: this.#namedIn(log, ['seat', ...Object.keys(choose)]) };
    this.#shortlist = shortlist;
    this.#blankMove = Object.fromEntries([
      ['type', name],
      ...this.choices.map((choice) => [choice.name, null]),
    ]) as AnyMove;
    this.#picksSeveral = this.choices.some(({ chooser }) => chooser.kind === 'several');
    this.#placeNames = (choice, value) => {
      const shape = zones[choose[choice]?.zone ?? '']?.shape;
      if (!shape) return value;
      return Array.isArray(value)
        ? value.map((place: number) => shape.nameOf(place))
        : shape.nameOf(value as number);
    };
  }

  /** Judges an object whose `type` is this action's. */
  verify(view: AnyView, move: AnyMove): Verdict {
    try {
      const unmet = this.#broken(this.#needs, view, move);
      if (unmet) return unmet.refusal;
      for (const { name, chooser, prompt } of this.choices) {
        if (move[name] === undefined) return refuse('choice-missing', prompt, { choice: name });
        const fault = chooser.faultOf(view, move[name]);
        if (fault) return fault;
      }
      for (const name in move) {
        if (!Object.hasOwn(this.#blankMove, name))
          return refuse('unknown-choice', 'This action has no such choice.');
      }
      const broken = this.#broken(this.#rules, view, move);
      return broken ? this.#refusalOf(broken, move) : OK;
    } catch (error) {
      throw this.#failure(error);
    }
  }

  /** Whether any legal move is a completion of the draft. It is quicker than `judgeDraft`, since it seeks no reason. */
  isPossible(view: AnyView, draft: AnyMove = NO_DRAFT): boolean {
    let searched = 0;
    return this.#visitCandidates(
      view,
      draft,
      (move) => !this.#broken(this.#rules, view, move) || ++searched === MOST_SEARCHED,
    );
  }

  /** As `isPossible`, with the refusal of the completion that passes the most rules. */
  judgeDraft(view: AnyView, draft: AnyMove = NO_DRAFT): Verdict {
    if (this.isPossible(view, draft)) return OK;
    let furthest = {
      passed: -1,
      refusal: this.#broken(this.#needs, view, draft)?.refusal ?? NOTHING_TO_CHOOSE,
    };
    this.#visitCandidates(view, draft, (move) => {
      const broken = this.#broken(this.#rules, view, move)!;
      const passed = this.#rules.indexOf(broken);
      if (passed > furthest.passed) furthest = { passed, refusal: this.#refusalOf(broken, move) };
      return passed === this.#rules.length - 1;
    });
    return furthest.refusal;
  }

  /** Adds the legal moves that a bot should consider. The same view always gives the same ones. */
  listForBot(view: AnyView, moves: AnyMove[]): void {
    if (!this.#shortlist) return this.list(view, moves);
    if (this.#broken(this.#needs, view, NO_DRAFT)) return;
    for (const chosen of this.#shortlist(view)) {
      const move = { type: this.name, ...chosen };
      if (this.verify(view, move).ok) moves.push(move);
    }
  }

  /** Adds all legal moves, or a sample of them if they are very many. */
  list(view: AnyView, moves: AnyMove[]): void {
    const start = moves.length;
    const isHuge =
      this.choices.length > 1 || this.choices[0]?.chooser.kind !== 'path' ? this.#isHuge(view) : false;
    let listed = 0;
    const isCut =
      isHuge ||
      this.#visitCandidates(view, NO_DRAFT, (move) => {
        if (!this.#broken(this.#rules, view, move)) moves.push({ ...move });
        return ++listed > MOST_LISTED;
      });
    if (isCut) moves.splice(start, Infinity, ...this.#sample(view, createRandom(view.turn), SAMPLE_SIZE));
    else if (this.#picksSeveral && moves.length - start > SAMPLE_SIZE)
      moves.push(...createRandom(view.turn).shuffle(moves.splice(start)).slice(0, SAMPLE_SIZE));
  }

  /** The line that tells everyone of a move, if the action has one. */
  lineOf(move: AnyMove, seat: number): LogLine | undefined {
    const log = this.#log;
    return log && { type: 'line', text: log.text, values: this.#valuesOf(log.named, move, seat) };
  }

  /** A move in a player's words. */
  describe(move: AnyMove): string {
    const names = this.choices.map(({ name }) => name);
    const parts = names.map((name) => (names.length > 1 ? `${inWords(name)} {${name}}` : `{${name}}`));
    const text = parts.length > 0 ? `${this.label}: ${parts.join('; ')}` : this.label;
    return wordLine({ text, values: this.#valuesOf(names, move) });
  }

  #isHuge(view: AnyView): boolean {
    if (this.#broken(this.#needs, view, NO_DRAFT)) return false;
    let size = 1;
    for (const { chooser } of this.choices) size *= chooser.sizeOf(view);
    // With no rule to pass, a sample is as good as a list that would be thinned out.
    return size > (this.#picksSeveral && this.#rules.length === 0 ? 2 * SAMPLE_SIZE : MOST_LISTED);
  }

  /** Where chance finds no legal move, the first that a search finds stands in. */
  #sample(view: AnyView, random: Random, count: number): AnyMove[] {
    const found = new Map<string, AnyMove>();
    for (let tries = 0; tries < SAMPLE_TRIES && found.size < count; tries++) {
      const move = { ...this.#blankMove };
      for (const { name, chooser } of this.choices) move[name] = chooser.sample(view, random);
      if (this.verify(view, move).ok) found.set(JSON.stringify(move), move);
    }
    const moves = [...found.values()];
    let searched = 0;
    if (moves.length > 0) return moves;
    this.#visitCandidates(view, NO_DRAFT, (move) => {
      if (!this.#broken(this.#rules, view, move)) moves.push({ ...move });
      return moves.length > 0 || ++searched === MOST_SEARCHED;
    });
    return moves;
  }

  /** Visits the completions of a draft, if the action's needs are met. `visit` is given one object over and over. */
  #visitCandidates(view: AnyView, draft: AnyMove, visit: Visit<AnyMove>): boolean {
    try {
      return (
        !this.#broken(this.#needs, view, draft) &&
        this.#complete(view, draft, { ...this.#blankMove }, 0, visit)
      );
    } catch (error) {
      throw this.#failure(error);
    }
  }

  #complete(view: AnyView, draft: AnyMove, move: AnyMove, index: number, visit: Visit<AnyMove>): boolean {
    if (index === this.choices.length) return visit(move);
    const { name, chooser } = this.choices[index]!;
    return chooser.visitValues(view, draft === NO_DRAFT ? undefined : draft[name], (value) => {
      move[name] = value;
      return this.#complete(view, draft, move, index + 1, visit);
    });
  }

  #broken(rules: readonly Rule[], view: AnyView, move: AnyMove): Rule | undefined {
    for (let index = 0; index < rules.length; index++)
      if (!rules[index]!.test(view, move)) return rules[index];
    return undefined;
  }

  #refusalOf({ refusal, named }: Rule, move: AnyMove): Refusal {
    if (named.length === 0) return refusal;
    const values = this.#valuesOf(named, move);
    const params = Object.fromEntries(named.map((name) => [name, wordLine({ text: `{${name}}`, values })]));
    return refuse(refusal.code, wordLine({ text: refusal.message, values }), params);
  }

  #valuesOf(named: readonly string[], move: AnyMove, seat?: number): LineValues {
    const values: Record<string, unknown> = {};
    for (const name of named) values[name] = name === 'seat' ? seat : this.#placeNames(name, move[name]);
    return values as LineValues;
  }

  #rulesOf(tests: Declared['rules'] = {}, choices: readonly string[]): Rule[] {
    return Object.entries(tests).map(([sentence, test]) => ({
      test,
      refusal: Object.freeze(refuse(codeOf(sentence), sentence)),
      named: this.#namedIn(sentence, choices),
    }));
  }

  #namedIn(sentence: string, allowed: readonly string[]): string[] {
    const named = placeholdersOf(sentence);
    const unknown = named.find((name) => !allowed.includes(name));
    if (unknown) throw new Error(`The action "${this.name}" has no {${unknown}} to put into "${sentence}".`);
    return named;
  }

  #failure(cause: unknown): Error {
    return new Error(`A rule or a choice of the action "${this.name}" threw: ${messageOf(cause)}`, { cause });
  }
}
