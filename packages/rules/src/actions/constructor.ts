import { propose, type ActionConstructor, type Game, type Refusal } from '@turnsmith/core';
import type { AnyView } from '../state/state.js';
import type { ActionJudge, AnyMove } from './action-judge.js';
import type { Choice } from './choices.js';
import { canComplete, judgeDraft } from './find-moves.js';
import type { Actions, Choices, Chosen } from './action.js';

/** What a zone sends: a pick for one choice, or for several. */
export type Picked<C extends Choices> = {
  readonly [Name in keyof C]?: NonNullable<C[Name]['~types']>['pick'];
};

/** What a table must know of an action to offer it. */
export interface ActionOutline {
  readonly choices: readonly (Pick<Choice, 'kind' | 'zone'> & {
    readonly name: string;
    readonly prompt: string;
  })[];
  /** Whether it is played as soon as its choices are made. */
  readonly isInstant: boolean;
}

/** The constructors of some actions. A draft holds what has been chosen so far. */
export type ConstructorsOf<G extends Game, A extends Actions> = {
  readonly [Name in keyof A]: ActionOutline &
    ActionConstructor<{
      game: G;
      draft: Partial<Chosen<A[Name]['choose']>>;
      modification: Picked<A[Name]['choose']>;
    }>;
};

type AnySpec = { game: Game<unknown, AnyView, AnyMove>; draft: AnyMove; modification: AnyMove };

function isEmpty(value: unknown): boolean {
  return value === undefined || (Array.isArray(value) && value.length === 0);
}

/** `whyNotAsked` tells whether the flow offers the action to the view's seat. */
export function constructorOf(
  action: ActionJudge,
  whyNotAsked: (view: AnyView) => Refusal | null,
): ActionConstructor<AnySpec> & ActionOutline {
  const withPicks = (draft: AnyMove, picks: AnyMove, view: AnyView): AnyMove => {
    let next = draft;
    for (const { name, chooser } of action.choices) {
      if (picks[name] === undefined) continue;
      const value = chooser.withPick(view, draft[name], picks[name]);
      if (value === draft[name] || (isEmpty(value) && isEmpty(draft[name]))) continue;
      next = { ...next, [name]: value };
      if (isEmpty(value)) delete next[name];
    }
    return next;
  };

  return {
    label: action.label,
    choices: action.choices.map(({ name, chooser: { kind, zone }, missing }) => ({
      name,
      kind,
      zone,
      prompt: missing.message,
    })),
    isInstant: action.isInstant,
    start: () => ({}),
    modify: (draft, picks, { view }) => withPicks(draft, picks, view),
    available: ({ view }) => whyNotAsked(view) ?? judgeDraft(action, view),
    isWorthKeeping: (draft) => Object.keys(draft).length > 0,

    getAction(draft, { view }) {
      const move: AnyMove = { type: action.name };
      for (const { name, chooser, missing } of action.choices) {
        move[name] = chooser.finished(view, draft[name]);
        if (move[name] !== undefined) continue;
        // A draft that can lead nowhere says so at once, and not only when it is whole.
        const verdict = judgeDraft(action, view, draft);
        return verdict.ok ? missing : verdict;
      }
      return propose(move);
    },

    targets(draft, { view }) {
      if (whyNotAsked(view)) return [];
      // From a draft that leads nowhere, the way on is to pick afresh.
      const isStuck = canComplete(action, view, draft) === false;
      return action.choices.flatMap(({ name, chooser }) =>
        chooser
          .picksAfter(view, isStuck ? undefined : draft[name])
          .filter((pick) => {
            const next = withPicks(draft, { [name]: pick }, view);
            // A pick that only takes the choice back is no way on.
            return next[name] !== undefined && canComplete(action, view, next);
          })
          .map((pick) => ({ [name]: pick })),
      );
    },
  };
}
