import type { ActionConstructors, ActionOf, ActionType, IActionModification } from '@turnsmith/core';
import type { HumanPlayerActionCreationManager, IHumanPlayerActionCreator } from '@turnsmith/core';
import { Subject } from 'rxjs';

type Modification<C extends ActionConstructors, Type extends ActionType<C>> = IActionModification<
  ActionOf<C, Type>
>;

/** What a zone does when its action opens, and when it is canceled or confirmed. */
export interface CreatorHooks {
  readonly opened?: () => void;
  readonly closed?: () => void;
}

/** A zone's place in the action cycle, for one type of action. */
export class Creator<
  C extends ActionConstructors,
  Type extends ActionType<C>,
> implements IHumanPlayerActionCreator<ActionOf<C, Type>> {
  readonly actionModified$: Subject<Modification<C, Type>> = new Subject();
  readonly #manager: HumanPlayerActionCreationManager<C>;
  readonly #type: Type;
  readonly #hooks: CreatorHooks;
  /** The snapshot that the last `tryOut` led to. */
  #tried: unknown = null;

  constructor(manager: HumanPlayerActionCreationManager<C>, type: Type, hooks: CreatorHooks = {}) {
    this.#manager = manager;
    this.#type = type;
    this.#hooks = hooks;
    manager.registerCreator(type, this);
  }

  /** The manager's draft, while this action is open. */
  get draft(): ActionOf<C, Type>['draft'] | undefined {
    const { actionType, draft } = this.#manager.state;
    return actionType === this.#type ? draft : undefined;
  }

  get targets(): readonly Modification<C, Type>[] {
    return this.#manager.targets(this.#type);
  }

  onActionRequested(): void {
    this.#hooks.opened?.();
  }

  onActionCanceled(): void {
    this.#hooks.closed?.();
  }

  onActionConfirmed(): void {
    this.#hooks.closed?.();
  }

  /** Opens the action if need be, and modifies it. */
  send(modification: Modification<C, Type>): void {
    this.#manager.requestAction(this.#type);
    this.actionModified$.next(modification);
  }

  /** Sends what is under a cursor in place of what was under it before, so that the verdict follows the cursor. */
  tryOut(modification: Modification<C, Type>): void {
    this.#manager.requestAction(this.#type);
    this.withdraw();
    const before = this.#manager.state;
    this.actionModified$.next(modification);
    this.#tried = this.#manager.state === before ? null : this.#manager.state;
  }

  /** Whether the draft is as the last `tryOut` left it. */
  get isTrying(): boolean {
    return this.#tried === this.#manager.state;
  }

  /** Takes back the last `tryOut`, unless the draft has changed since. */
  withdraw(): void {
    if (this.isTrying) this.#manager.stepBack();
    this.keep();
  }

  /** Leaves the last `tryOut` in the draft. */
  keep(): void {
    this.#tried = null;
  }
}
