import { OK, refuseAsFramework, type Refusal, type Verdict } from '../game/verdict.js';
import type { ErrorChannel } from '../streams/error-channel.js';
import type {
  ActionConstructor,
  ActionConstructors,
  ActionContext,
  ActionSpec,
  PlanProgress,
  Proposal,
} from './action-constructor.js';
import { REWARD, RewardConstructor } from './reward-constructor.js';

export const BROKEN: Refusal = /* @__PURE__ */ refuseAsFramework('action-failed', 'This action failed.');

/** A draft, wrapped because any value can be one. `null` stands for a constructor that threw. */
type Drafted = { readonly draft: unknown } | null;

/** A game's constructor with its defaults filled in. What it throws is reported, so that nothing gets stuck. */
export interface Builder {
  readonly rules: Pick<ActionConstructor, 'label' | 'spansTurns'>;
  /** Takes over if this one cannot start, for an action that the game cannot go on without. */
  readonly fallback: Builder | undefined;
  start(context: ActionContext): Drafted;
  modify(draft: unknown, modification: unknown, context: ActionContext): Drafted;
  getAction(draft: unknown, context: ActionContext): Proposal<unknown> | Refusal;
  targets(draft: unknown, context: ActionContext): readonly unknown[];
  available(context: ActionContext): Verdict;
  isWorthKeeping(draft: unknown): boolean;
  continuePlan(plan: PlanProgress<ActionSpec>, context: ActionContext): Verdict;
}

function createBuilder(rules: ActionConstructor, errors: ErrorChannel, fallback?: Builder): Builder {
  // Availability depends on the prompt alone, and is wanted after every modification.
  let judged: ActionContext | undefined;
  let availability: Verdict = OK;
  return {
    rules,
    fallback,
    start: (context) => errors.attempt<Drafted>(() => ({ draft: rules.start(context) }), null),
    modify: (draft, modification, context) =>
      errors.attempt<Drafted>(() => ({ draft: rules.modify(draft, modification, context) }), null),
    getAction: (draft, context) => errors.attempt(() => rules.getAction(draft, context), BROKEN),
    targets: (draft, context) => errors.attempt(() => rules.targets?.(draft, context) ?? [], []),
    available(context) {
      if (context !== judged) availability = errors.attempt(() => rules.available?.(context) ?? OK, BROKEN);
      judged = context;
      return availability;
    },
    isWorthKeeping: (draft) => errors.attempt(() => rules.isWorthKeeping?.(draft) ?? true, true),
    continuePlan: (plan, context) => errors.attempt(() => rules.continuePlan?.(plan, context) ?? OK, BROKEN),
  };
}

/** By action type. There is always one for `'reward'`. */
export type Builders = Readonly<Record<string, Builder>>;

export function createBuilders(constructors: ActionConstructors, errors: ErrorChannel): Builders {
  const reward = createBuilder(RewardConstructor, errors);
  const own = Object.entries(constructors).map(([type, rules]): [string, Builder] => [
    type,
    createBuilder(rules, errors, type === REWARD ? reward : undefined),
  ]);
  return { [REWARD]: reward, ...Object.fromEntries(own) };
}

export function checkType(builders: Builders, type: string): void {
  if (!Object.hasOwn(builders, type)) throw new Error(`There is no action type "${type}".`);
}
