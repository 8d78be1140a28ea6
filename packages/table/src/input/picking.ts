// Which action a tap on a zone is meant for, and what comes of it. The rules are asked for everything.
import { listIn, phraseOf } from '@turnsmith/core';
import type { ActionState, ActionZonesState, Refusal, SeatControls } from '@turnsmith/core';
import type { Face } from '@turnsmith/rules';
import type { AnyConstructor, AnyConstructors, AnyView, Draft, TablePlan } from '../plan.js';

/** A zone by its name, or a choice of the open action that has no zone. */
export type Source = { readonly zone: string } | { readonly choice: string };

/** What a tap leads to: a modification of an action, or a sentence that says why not. */
export type Outcome = { readonly type: string; readonly modification: Draft } | { readonly refusal: string };

type Button = ActionZonesState['buttons'][number];

const NOT_OFFERED = ['not-now', 'not-your-turn', 'not-asked'];

/** The buttons of the actions that the flow offers now, whether or not the seat can take them. */
export function offeredButtons(buttons: readonly Button[]): readonly Button[] {
  return buttons.filter(({ code }) => !NOT_OFFERED.includes(code ?? ''));
}

function choicesOn({ choices }: AnyConstructor, source: Source): string[] {
  return choices
    .filter(({ name, zone }) => ('zone' in source ? zone === source.zone : name === source.choice))
    .map(({ name }) => name);
}

/** One moment of a seat's drafting. */
export class Picking {
  readonly #plan: TablePlan;
  readonly #controls: SeatControls<AnyConstructors>;
  readonly #state: ActionState<AnyConstructors>;
  readonly #offered: readonly Button[];
  readonly #targets = new Map<string, readonly Draft[]>();

  constructor(
    plan: TablePlan,
    controls: SeatControls<AnyConstructors>,
    state: ActionState<AnyConstructors>,
    buttons: readonly Button[],
  ) {
    this.#plan = plan;
    this.#controls = controls;
    this.#state = state;
    this.#offered = state.request ? offeredButtons(buttons) : [];
  }

  get #draft(): Draft {
    return this.#state.draft ?? {};
  }

  get action(): string | null {
    return this.#state.actionType;
  }

  /** Whether any action that is on offer picks from it. */
  isLive(source: Source): boolean {
    return this.#candidates(source).length > 0;
  }

  /** The picks that lead towards a legal move, and for which it is clear which action is meant. */
  targetsOn(source: Source): readonly unknown[] {
    const picks = this.#candidates(source).flatMap(({ type }) => [...new Set(this.#targetsOf(type, source))]);
    return picks.filter((pick) => picks.indexOf(pick) === picks.lastIndexOf(pick));
  }

  /** What the draft holds of it, in the order in which it was picked. */
  chosenOn(source: Source): readonly unknown[] {
    const { actionType } = this.#state;
    if (actionType === null) return [];
    return choicesOn(this.#plan.constructors[actionType]!, source).flatMap((name) => this.#draft[name] ?? []);
  }

  outcomeOf(source: Source, pick: unknown): Outcome {
    const { t } = this.#plan;
    const candidates = this.#candidates(source);
    const fitting = candidates.filter(({ type }) => this.#targetsOf(type, source).includes(pick));
    if (fitting.length > 1)
      return {
        refusal: t('First choose an action: {actions}.', {
          actions: listIn(
            t.language,
            fitting.map(({ label }) => t(label)),
            'disjunction',
          ),
        }),
      };
    const button = fitting[0] ?? candidates.find(({ enabled }) => enabled) ?? candidates[0];
    if (!button)
      return {
        refusal: this.#hasBegun
          ? t('Confirm or cancel what you have begun first.')
          : this.#state.verdict.ok
            ? ''
            : t(phraseOf(this.#state.verdict)),
      };
    if (!button.enabled) return { refusal: t(button.reason!) };
    const { type } = button;
    const modification = { [this.#choiceFor(type, source, pick)]: pick };
    const isAllowed = fitting.length > 0 || this.chosenOn(source).includes(pick);
    const refusal = isAllowed ? null : this.#whyNot(type, modification);
    return refusal === null ? { type, modification } : { refusal };
  }

  /** Takes one copy of a piece out of a bundle. */
  withoutOne(source: Source, pick: unknown): Outcome {
    const type = this.#state.actionType!;
    const name = choicesOn(this.#plan.constructors[type]!, source).find((choice) =>
      this.#holds(choice, pick),
    )!;
    const chosen = this.#draft[name];
    return {
      type,
      modification: { [name]: Array.isArray(chosen) ? chosen.toSpliced(chosen.lastIndexOf(pick), 1) : pick },
    };
  }

  get #hasBegun(): boolean {
    return Object.keys(this.#draft).length > 0;
  }

  #holds(choice: string, pick: unknown): boolean {
    return [this.#draft[choice]].flat().includes(pick);
  }

  /** The open action has the first claim on a tap, and the only one once anything has been picked for it. */
  #candidates(source: Source): readonly Button[] {
    const picksHere = this.#offered.filter(
      ({ type }) => choicesOn(this.#plan.constructors[type]!, source).length > 0,
    );
    const open = picksHere.filter(({ pressed }) => pressed);
    return open.length > 0 || this.#hasBegun || 'choice' in source ? open : picksHere;
  }

  #allTargetsOf(type: string): readonly Draft[] {
    if (!this.#targets.has(type)) this.#targets.set(type, this.#controls.targets(type));
    return this.#targets.get(type)!;
  }

  #targetsOf(type: string, source: Source): unknown[] {
    const names = choicesOn(this.#plan.constructors[type]!, source);
    return this.#allTargetsOf(type).flatMap((target) => names.flatMap((name) => target[name] ?? []));
  }

  /** Where an action picks twice from one zone, a tap is for the first choice that is not made yet. */
  #choiceFor(type: string, source: Source, pick: unknown): string {
    const names = choicesOn(this.#plan.constructors[type]!, source);
    const draft = type === this.#state.actionType ? this.#draft : {};
    const fitting = names.filter((name) => this.#allTargetsOf(type).some((target) => target[name] === pick));
    const isUnmade = (name: string): boolean => draft[name] === undefined;
    return (
      fitting.find(isUnmade) ??
      names.find((name) => draft[name] === pick) ??
      fitting.at(-1) ??
      names.find(isUnmade) ??
      names.at(-1)!
    );
  }

  /** The rules' reason against a pick that is no target, or `null` if they have none. */
  #whyNot(type: string, modification: Draft): string | null {
    const { game, constructors } = this.#plan;
    const { choices, modify, getAction } = constructors[type]!;
    const view = this.#state.view as AnyView;
    const context = { view } as Parameters<typeof getAction>[1];
    const before = type === this.#state.actionType ? this.#draft : {};
    const draft = modify(before, modification, context);
    if (draft === before) {
      // A path ignores a step that it cannot take, so the rules are asked about the path with that step.
      const path = choices.find(({ kind, name }) => kind === 'path' && name in modification)?.name;
      const tried =
        path &&
        game.verify(view, { type, ...before, [path]: [before[path] ?? [], modification[path]].flat() });
      return tried && !tried.ok ? this.#plan.t(phraseOf(tried)) : this.#plan.t('You cannot pick that now.');
    }
    const proposal = getAction(draft, context);
    const verdict = proposal.ok ? game.verify(view, proposal.actions[0]) : proposal;
    return verdict.ok || verdict.code === 'choice-missing' ? null : this.#withNames(verdict, type, draft);
  }

  /** The rules put a piece into a refusal as its text, such as `9D`, since only the look knows its name. */
  #withNames(refusal: Refusal, type: string, draft: Draft): string {
    const { t, constructors, zones } = this.#plan;
    const { text, values } = phraseOf(refusal);
    const named = constructors[type]!.choices.flatMap(({ name, zone: zoneName = '' }) => {
      const zone = zones[zoneName];
      if (!zone || zone.declared.shape || typeof values?.[name] !== 'string') return [];
      return [
        [name, ([draft[name]].flat() as Face[]).map((piece) => zone.nameOf(piece)).join(', ')] as const,
      ];
    });
    return t(text, values && { ...values, ...Object.fromEntries(named) });
  }
}
