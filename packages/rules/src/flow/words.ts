// The flow's words make plain descriptions. `compile.ts` gives them their meaning.
import type { AnyView } from '../state/state.js';

export type Effect = (table: unknown) => void;
export type Read<Result> = (table: AnyView) => Result;
export type AnyStep = string | Effect | Node | readonly AnyStep[];

export interface After {
  readonly word: 'after';
  readonly actions: readonly string[];
  readonly steps: AnyStep;
}

interface OtherwiseNode {
  readonly word: 'otherwise';
  readonly steps: AnyStep;
}

export type Option = string | After;
type Options = Option | readonly Option[];

export interface Ask {
  readonly word: 'ask';
  readonly options: readonly Option[];
  /** With it, the seat is asked again after each of `options`. */
  readonly last?: Option;
  readonly otherwise?: AnyStep;
}

export interface Everyone {
  readonly word: 'everyone';
  readonly options: readonly Option[];
  readonly withActive: boolean;
  readonly who?: (table: AnyView, seat: number) => boolean;
  readonly until?: Read<boolean>;
  readonly timeout?: { readonly seconds: number; readonly action: string };
  readonly closedBy?: Options;
}

export interface EachSeat {
  readonly word: 'eachSeat';
  readonly steps: AnyStep;
  readonly from?: Read<number>;
  readonly snake?: boolean;
}

export interface Turns {
  readonly word: 'turns';
  readonly steps: AnyStep;
  readonly from?: Read<number>;
  readonly until?: Read<boolean>;
  readonly next?: Read<number>;
}

export interface Nested {
  readonly word: 'nested';
  steps: AnyStep;
}

export type Node =
  | Ask
  | Everyone
  | EachSeat
  | Turns
  | Nested
  | { readonly word: 'forSeat'; readonly seat: Read<number>; readonly steps: AnyStep }
  | { readonly word: 'times'; readonly count: number | Read<number>; readonly steps: AnyStep }
  | { readonly word: 'until'; readonly condition: Read<boolean>; readonly steps: AnyStep }
  | {
      readonly word: 'when';
      readonly condition: Read<boolean>;
      readonly steps: AnyStep;
      readonly orElse: AnyStep;
    }
  | { readonly word: 'phase'; readonly name: string; readonly steps: AnyStep };

type Settings<Of> = Omit<Of, 'word' | 'options' | 'steps' | 'withActive'>;

const isOtherwise = (option: Option | OtherwiseNode): option is OtherwiseNode =>
  typeof option === 'object' && option.word === 'otherwise';

export const WORDS: Readonly<Record<string, (...args: never[]) => Node | After | OtherwiseNode>> = {
  ask: (...options: (Option | OtherwiseNode)[]) => ({
    word: 'ask',
    options: options.filter((option): option is Option => !isOtherwise(option)),
    otherwise: options.find(isOtherwise)?.steps,
  }),
  askUntil: (last: Option, ...options: Option[]) => ({ word: 'ask', options, last }),
  everyone: (options: Options, settings?: Settings<Everyone>) => ({
    word: 'everyone',
    options: [options].flat(),
    withActive: !settings?.closedBy,
    ...settings,
  }),
  rivals: (options: Options, settings?: Settings<Everyone>) => ({
    word: 'everyone',
    options: [options].flat(),
    withActive: false,
    ...settings,
  }),
  after: (actions: string | readonly string[], ...steps: AnyStep[]) => ({
    word: 'after',
    actions: [actions].flat(),
    steps,
  }),
  otherwise: (...steps: AnyStep[]) => ({ word: 'otherwise', steps }),
  eachSeat: (steps: AnyStep, settings?: Settings<EachSeat>) => ({ word: 'eachSeat', steps, ...settings }),
  turns: (steps: AnyStep, settings?: Settings<Turns>) => ({ word: 'turns', steps, ...settings }),
  forSeat: (seat: Read<number>, ...steps: AnyStep[]) => ({ word: 'forSeat', seat, steps }),
  times: (count: number | Read<number>, ...steps: AnyStep[]) => ({ word: 'times', count, steps }),
  until: (condition: Read<boolean>, ...steps: AnyStep[]) => ({ word: 'until', condition, steps }),
  when: (condition: Read<boolean>, steps: AnyStep, orElse: AnyStep = []) => ({
    word: 'when',
    condition,
    steps,
    orElse,
  }),
  phase: (name: string, ...steps: AnyStep[]) => ({ word: 'phase', name, steps }),
  nested(stepsOf: (again: Nested) => AnyStep) {
    const node: Nested = { word: 'nested', steps: [] };
    node.steps = stepsOf(node);
    return node;
  },
};
