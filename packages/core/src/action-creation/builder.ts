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
export class Builder {
  /** Takes over if this one cannot start, for an action that the game cannot go on without. */
  readonly fallback: Builder | undefined;
  readonly #rules: ActionConstructor;
  readonly #errors: ErrorChannel;
  /** Availability depends on the prompt alone, and is wanted after every modification. */
  #availability: { readonly context: ActionContext; readonly verdict: Verdict } | undefined;

  constructor(rules: ActionConstructor, errors: ErrorChannel, fallback?: Builder) {
    this.#rules = rules;
    this.#errors = errors;
    this.fallback = fallback;
  }

  get label(): string | undefined {
    return this.#rules.label;
  }

  get spansTurns(): boolean {
    return this.#rules.spansTurns ?? false;
  }

  start(context: ActionContext): Drafted {
    return this.#errors.attempt<Drafted>(() => ({ draft: this.#rules.start(context) }), null);
  }

  modify(draft: unknown, modification: unknown, context: ActionContext): Drafted {
    const modified = (): Drafted => ({ draft: this.#rules.modify(draft, modification, context) });
    return this.#errors.attempt(modified, null);
  }

  getAction(draft: unknown, context: ActionContext): Proposal<unknown> | Refusal {
    return this.#errors.attempt(() => this.#rules.getAction(draft, context), BROKEN);
  }

  targets(draft: unknown, context: ActionContext): readonly unknown[] {
    return this.#errors.attempt(() => this.#rules.targets?.(draft, context) ?? [], []);
  }

  available(context: ActionContext): Verdict {
    if (this.#availability?.context !== context) {
      const verdict = this.#errors.attempt(() => this.#rules.available?.(context) ?? OK, BROKEN);
      this.#availability = { context, verdict };
    }
    return this.#availability.verdict;
  }

  isWorthKeeping(draft: unknown): boolean {
    return this.#errors.attempt(() => this.#rules.isWorthKeeping?.(draft) ?? true, true);
  }

  continuePlan(plan: PlanProgress<ActionSpec>, context: ActionContext): Verdict {
    return this.#errors.attempt(() => this.#rules.continuePlan?.(plan, context) ?? OK, BROKEN);
  }
}

/** By action type. There is always one for `'reward'`. */
export type Builders = Readonly<Record<string, Builder>>;

export function createBuilders(constructors: ActionConstructors, errors: ErrorChannel): Builders {
  const reward = new Builder(RewardConstructor, errors);
  const own = Object.entries(constructors).map(([type, rules]): [string, Builder] => [
    type,
    new Builder(rules, errors, type === REWARD ? reward : undefined),
  ]);
  return { [REWARD]: reward, ...Object.fromEntries(own) };
}

export function checkType(builders: Builders, type: string): void {
  if (!Object.hasOwn(builders, type)) throw new Error(`There is no action type "${type}".`);
}
