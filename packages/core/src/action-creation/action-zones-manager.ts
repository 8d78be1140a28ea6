import type { Observable } from 'rxjs';
import { Emitter } from '../streams/emitter.js';
import { OK, refuse, type Verdict } from '../game/verdict.js';
import type { ActionConstructor, ActionConstructors, ActionContext } from './action-constructor.js';
import { NOT_ASKED } from './judge-draft.js';
import { REWARD } from './reward-constructor.js';

/** Whether a button works, and if not, why. */
export interface ButtonState {
  readonly enabled: boolean;
  /** A sentence for the player, or `null` while enabled. */
  readonly reason: string | null;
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
export interface ActionZonesHost<Type extends string = string> {
  readonly state: { readonly actionType: unknown; readonly verdict: Verdict };
  requestAction(type: Type): void;
  cancel(): void;
  confirm(): void;
}

const REWARD_FIRST = /* @__PURE__ */ refuse('reward-first', 'Choose your reward first.');

function availabilityOf(builder: ActionConstructor, context: ActionContext | null): Verdict {
  if (!context) return NOT_ASKED;
  return context.request.kind === 'reward' ? REWARD_FIRST : (builder.available?.(context) ?? OK);
}

function buttonOf(verdict: Verdict): ButtonState {
  return { enabled: verdict.ok, reason: verdict.ok ? null : verdict.message };
}

/**
 * The state of the action buttons and of Confirm, for any UI. Get it from `manager.actionZones`.
 * @example
 * manager.actionZones.state$.subscribe(({ confirm }) => (hint.textContent = confirm.reason));
 * button.onclick = () => manager.actionZones.confirm();
 */
export class ActionZonesManager<Type extends string = string> {
  readonly #host: ActionZonesHost<Type>;
  readonly #constructors: ActionConstructors;
  readonly #changed = new Emitter();
  #state: ActionZonesState<Type>;
  #context: ActionContext | null = null;

  /** The buttons at once, then on each change. */
  readonly state$: Observable<ActionZonesState<Type>> = this.#changed.watch(() => this.#state);

  /** @internal */
  constructor(host: ActionZonesHost<Type>, constructors: ActionConstructors) {
    this.#host = host;
    this.#constructors = constructors;
    this.#state = this.#read();
  }

  /** The buttons as they are now. */
  get state(): ActionZonesState<Type> {
    return this.#state;
  }

  /** A click on an action's button: opens the action, or cancels it if it is open. A disabled one does nothing. */
  press(type: Type): void {
    const button = this.state.buttons.find((candidate) => candidate.type === type);
    if (button?.pressed) this.#host.cancel();
    else if (button?.enabled) this.#host.requestAction(type);
  }

  /** A click on any Confirm button. */
  confirm(): void {
    this.#host.confirm();
  }

  /** The manager calls this when a person is asked. */
  connectToActionButtons(context: ActionContext): void {
    this.#context = context;
    this.refresh();
  }

  /** The manager calls this when the request is over. */
  disconnectFromActionButtons(): void {
    this.#context = null;
    this.refresh();
  }

  /** @internal */
  refresh(): void {
    const next = this.#read();
    if (JSON.stringify(next) !== JSON.stringify(this.state)) this.#state = next;
    this.#changed.emit();
  }

  /** @internal */
  complete(): void {
    this.#changed.complete();
  }

  #read(): ActionZonesState<Type> {
    const { actionType, verdict } = this.#host.state;
    const buttons = Object.entries(this.#constructors)
      .filter(([type]) => type !== REWARD)
      .map(([type, builder]) => ({
        type: type as Type,
        label: builder.label ?? type,
        pressed: type === actionType,
        ...buttonOf(availabilityOf(builder, this.#context)),
      }));
    return { connected: this.#context !== null, buttons, confirm: buttonOf(verdict) };
  }
}
