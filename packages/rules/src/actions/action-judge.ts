import { messageOf, OK, phrase, refuse, type Refusal, type Verdict } from '@turnsmith/core';
import type { AnyView } from '../state/state.js';
import { placeholdersOf, wordLine, type LineValues, type LogLine } from '../table/events.js';
import type { Shape } from '../zones/shapes.js';
import type { Zones } from '../zones/zones.js';
import type { Action, ActionRules, Choices } from './action.js';
import type { Chooser } from './choices.js';

/** A move, or with some choices missing a draft. */
export type AnyMove = Record<string, unknown>;
type Test = (view: AnyView, move: AnyMove) => boolean;
type Declared = Pick<ActionRules<Zones, Choices>, 'label' | 'prompts' | 'log' | 'final' | 'instant'> & {
  readonly choose: Readonly<Record<string, Chooser>>;
  readonly needs?: Readonly<Record<string, Test>>;
  readonly rules?: Readonly<Record<string, Test>>;
  readonly effect?: (table: unknown, move: AnyMove) => void;
  readonly shortlist?: (view: AnyView) => readonly AnyMove[];
};

export interface NamedChoice {
  readonly name: string;
  readonly chooser: Chooser;
  /** For a move that lacks it. */
  readonly missing: Refusal;
  /** Of the board that it picks places on. */
  readonly shape: Shape | undefined;
}

/** A text, and the choices that it names. */
interface Sentence {
  readonly text: string;
  readonly named: readonly string[];
}

export interface Rule extends Sentence {
  readonly test: Test;
  readonly refusal: Refusal;
}

const UNKNOWN_CHOICE = refuse('unknown-choice', 'This action has no such choice.');

/** `endTurn` becomes `end turn`. */
function inWords(name: string): string {
  return name.replace(/(?<=[a-z\d])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}

/** It is translated as a whole, since `turnsmith messages` asks a table for the words that it derives. */
function promptFor(choice: string): string {
  return `Choose the ${inWords(choice)}.`;
}

function codeOf(sentence: string): string {
  return (sentence.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['refused']).join('-');
}

function firstBroken(rules: readonly Rule[], view: AnyView, move: AnyMove): Rule | undefined {
  for (let index = 0; index < rules.length; index++) if (!rules[index]!.test(view, move)) return rules[index];
  return undefined;
}

/** One action as it was declared: it judges a move, and puts it into words. */
export class ActionJudge {
  readonly name: string;
  readonly label: string;
  readonly choices: readonly NamedChoice[];
  readonly rules: readonly Rule[];
  readonly effect: Declared['effect'];
  readonly shortlist: Declared['shortlist'];
  readonly isFinal: boolean;
  readonly isInstant: boolean;
  /** Whether each choice is of one thing from a list. */
  readonly picksSingles: boolean;
  /** A move with `null` for each choice. */
  readonly blankMove: Readonly<AnyMove>;
  readonly #needs: readonly Rule[];
  readonly #log: Sentence | undefined;

  constructor(name: string, action: Action, zones: Zones) {
    const { label, choose, prompts, needs, rules, effect, log, final, instant, shortlist } =
      action as Declared;
    const names = Object.keys(choose);
    const taken = names.find((choice) => choice === 'type' || choice === 'seat');
    if (taken) throw new Error(`The action "${name}" cannot have a choice named "${taken}".`);
    this.name = name;
    this.label = label ?? inWords(name).replace(/^./, (first) => first.toUpperCase());
    this.choices = Object.entries(choose).map(([choice, chooser]) => ({
      name: choice,
      chooser,
      missing: refuse('choice-missing', prompts?.[choice] ?? promptFor(choice), { choice }),
      shape: zones[chooser.zone ?? '']?.shape,
    }));
    this.picksSingles = this.choices.every(({ chooser: { kind } }) => kind === 'one' || kind === 'seat');
    this.rules = this.#rulesOf(rules, names);
    this.effect = effect;
    this.shortlist = shortlist;
    this.isFinal = final ?? false;
    this.isInstant = instant ?? false;
    this.blankMove = Object.fromEntries([
      ['type', name],
      ...names.map((choice) => [choice, null]),
    ]) as AnyMove;
    this.#needs = this.#rulesOf(needs, []);
    this.#log = log === undefined ? undefined : this.#sentenceOf(log, ['seat', ...names]);
  }

  /** Judges an object whose `type` is this action's. */
  verify(view: AnyView, move: AnyMove): Verdict {
    try {
      const unmet = this.unmetNeed(view);
      if (unmet) return unmet;
      for (const { name, chooser, missing } of this.choices) {
        const fault = move[name] === undefined ? missing : chooser.faultOf(view, move[name]);
        if (fault) return fault;
      }
      if (Object.keys(move).length > this.choices.length + 1) return UNKNOWN_CHOICE;
      const broken = this.brokenRule(view, move);
      return broken ? this.refusalOf(broken, move) : OK;
    } catch (error) {
      throw this.failure(error);
    }
  }

  unmetNeed(view: AnyView): Refusal | undefined {
    return firstBroken(this.#needs, view, this.blankMove)?.refusal;
  }

  /** For a move whose choices are sound. */
  brokenRule(view: AnyView, move: AnyMove): Rule | undefined {
    return firstBroken(this.rules, view, move);
  }

  refusalOf({ refusal, text, named }: Rule, move: AnyMove): Refusal {
    if (named.length === 0) return refusal;
    const values = this.#valuesOf(named, move);
    const worded = (name: string): string => wordLine({ text: `{${name}}`, values });
    const params = Object.fromEntries(named.map((name) => [name, worded(name)]));
    const counts = named
      .filter((name) => typeof values[name] === 'number')
      .map((name) => [name, values[name] as number] as const);
    return refuse(refusal.code, phrase(text, { ...params, ...Object.fromEntries(counts) }), params);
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

  failure(cause: unknown): Error {
    return new Error(`A rule or a choice of the action "${this.name}" threw: ${messageOf(cause)}`, { cause });
  }

  /** A place is given by its name. */
  #valuesOf(named: readonly string[], move: AnyMove, seat?: number): LineValues {
    const values: Record<string, unknown> = named.includes('seat') ? { seat } : {};
    for (const { name, chooser, shape } of this.choices) {
      if (!named.includes(name)) continue;
      const value = move[name] as number | number[];
      if (!shape) values[name] = chooser.kind === 'seat' ? { seat: value } : value;
      else
        values[name] = Array.isArray(value)
          ? value.map((at) => shape.nameOf(at)).join('–')
          : shape.nameOf(value);
    }
    return values as LineValues;
  }

  #rulesOf(tests: Declared['rules'] = {}, choices: readonly string[]): Rule[] {
    return Object.entries(tests).map(([text, test]) => ({
      ...this.#sentenceOf(text, choices),
      test,
      refusal: Object.freeze(refuse(codeOf(text), text)),
    }));
  }

  #sentenceOf(text: string, allowed: readonly string[]): Sentence {
    const named = placeholdersOf(text, allowed);
    const unknown = named.find((name) => !allowed.includes(name));
    if (unknown) throw new Error(`The action "${this.name}" has no {${unknown}} to put into "${text}".`);
    return { text, named };
  }
}
