import type { Observable } from 'rxjs';
import type { Emitter } from '../streams/emitter.js';
import { NOT_ASKED, type Refusal, type Verdict } from '../game/verdict.js';
import type { ActionContext } from './action-constructor.js';
import type { Builder, Builders } from './builder.js';
import { promptOf, type DraftState } from './draft-state.js';
import { REWARD_FIRST } from './judge-draft.js';
import { REWARD } from './reward-constructor.js';

/** Whether a button works, and if not, why. */
export interface ButtonState {
  readonly enabled: boolean;
  /** A sentence for the player, or `null` while enabled. */
  readonly reason: string | null;
  /** The code of the reason, while it is off. */
  readonly code?: string;
  /** The whole reason with its parameters, while it is off. */
  readonly refusal?: Refusal;
}

/** The button that opens one type of action. */
export interface ActionButtonState<Type extends string = string> extends ButtonState {
  readonly type: Type;
  readonly label: string;
  /** Whether its action is open. */
  readonly pressed: boolean;
}

/** All the buttons of the action zones. */
export interface ActionZonesState<Type extends string = string> {
  /** Whether a person is being asked. */
  readonly connected: boolean;
  /** One for each constructor, in their order. */
  readonly buttons: readonly ActionButtonState<Type>[];
  /** Shared by any number of Confirm buttons. */
  readonly confirm: ButtonState;
}

/** What the buttons read and call. */
export interface ActionZonesHost {
  readonly state: { readonly actionType: unknown; readonly verdict: Verdict };
  readonly drafting: { readonly state: DraftState } | undefined;
  requestAction(type: string): void;
  cancel(): void;
  confirm(): void;
}

function availabilityOf(builder: Builder, context: ActionContext | null): Verdict {
  if (!context) return NOT_ASKED;
  return context.request.kind === 'reward' ? REWARD_FIRST : builder.available(context);
}

function buttonOf(verdict: Verdict): ButtonState {
  if (verdict.ok) return { enabled: true, reason: null };
  return { enabled: false, reason: verdict.message, code: verdict.code, refusal: verdict };
}

function isSameButton(one: ButtonState, other: ButtonState): boolean {
  return one.reason === other.reason && one.code === other.code;
}

/** `next`, made of the parts of `last` that have not changed, so that a UI redraws only the others. */
function reusing<Type extends string>(
  last: ActionZonesState<Type>,
  next: ActionZonesState<Type>,
): ActionZonesState<Type> {
  const confirm = isSameButton(last.confirm, next.confirm) ? last.confirm : next.confirm;
  const buttons = next.buttons.map((button, index) => {
    const before = last.buttons[index]!;
    return before.pressed === button.pressed && isSameButton(before, button) ? before : button;
  });
  const isSame =
    last.connected === next.connected &&
    last.confirm === confirm &&
    buttons.every((button, index) => button === last.buttons[index]);
  return isSame ? last : { connected: next.connected, buttons, confirm };
}

/**
 * The state of the action buttons and of Confirm, for any UI. Get it from `manager.actionZones`.
 * @example
 * manager.actionZones.state$.subscribe(({ confirm }) => (hint.textContent = confirm.reason));
 * button.onclick = () => manager.actionZones.confirm();
 */
export class ActionZonesManager<Type extends string = string> {
  readonly #host: ActionZonesHost;
  readonly #builders: Builders;
  readonly #changed: Emitter;
  /** The buttons, and the snapshot that they were made from. */
  #last: { readonly source: object; readonly state: ActionZonesState<Type> } | undefined;

  /** The buttons at once, then on each change. */
  readonly state$: Observable<ActionZonesState<Type>>;

  /** @internal */
  constructor(host: ActionZonesHost, builders: Builders, changed: Emitter) {
    this.#host = host;
    this.#builders = builders;
    this.#changed = changed;
    this.state$ = changed.watch(() => this.state);
  }

  /** The buttons as they are now. */
  get state(): ActionZonesState<Type> {
    this.commit();
    return this.#last!.state;
  }

  /** A click on an action's button: opens the action, or cancels it if it is open. A disabled one does nothing. */
  readonly press = (type: Type): void => {
    const button = this.state.buttons.find((candidate) => candidate.type === type);
    if (button?.pressed) this.#host.cancel();
    else if (button?.enabled) this.#host.requestAction(type);
  };

  /** A click on any Confirm button. */
  readonly confirm = (): void => {
    this.#host.confirm();
  };

  /** The manager calls this when a person is asked. */
  connectToActionButtons(): void {
    this.#changed.emit();
  }

  /** The manager calls this when the request is over. */
  disconnectFromActionButtons(): void {
    this.#changed.emit();
  }

  /**
   * Brings `state` up to date without telling anyone yet.
   * @internal
   */
  commit(): void {
    const source = this.#host.state;
    const last = this.#last;
    if (last?.source !== source)
      this.#last = { source, state: last ? reusing(last.state, this.#read()) : this.#read() };
  }

  #read(): ActionZonesState<Type> {
    const { actionType, verdict } = this.#host.state;
    const { drafting } = this.#host;
    const context = drafting ? promptOf(drafting.state) : null;
    const buttons = Object.entries(this.#builders)
      .filter(([type]) => type !== REWARD)
      .map(([type, builder]) => ({
        type: type as Type,
        label: builder.rules.label ?? type,
        pressed: type === actionType,
        ...buttonOf(availabilityOf(builder, context)),
      }));
    return { connected: context !== null, buttons, confirm: buttonOf(verdict) };
  }
}
