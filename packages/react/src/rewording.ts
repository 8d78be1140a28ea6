import type {
  ActionState,
  ActionZonesState,
  ButtonState,
  GamePosition,
  Refusal,
  Verdict,
} from '@turnsmith/core';

/** Gives a refusal's sentence in other words or another language, or `undefined` to leave it. */
export type Reword = (refusal: Refusal) => string | undefined;

/** Puts one `Reword` to everything that a table shows. The same input gives the same object. */
export class Rewording {
  readonly #reword: Reword | undefined;
  readonly #done = new WeakMap<object, object>();

  constructor(reword: Reword | undefined) {
    this.#reword = reword;
  }

  verdict<Judged extends Verdict>(verdict: Judged): Judged {
    if (verdict.ok) return verdict;
    return this.#once(verdict, () => ({ ...verdict, message: this.#reword!(verdict) ?? verdict.message }));
  }

  action(action: ActionState): ActionState {
    return this.#once(action, () => ({
      ...action,
      verdict: this.verdict(action.verdict),
      planDropped: action.planDropped && this.verdict(action.planDropped),
      ...(action.ahead && { ahead: { verdict: this.verdict(action.ahead.verdict) } }),
    }));
  }

  zones(zones: ActionZonesState): ActionZonesState {
    return this.#once(zones, () => ({
      ...zones,
      confirm: this.#button(zones.confirm),
      buttons: zones.buttons.map((button) => this.#button(button)),
    }));
  }

  position(position: GamePosition): GamePosition {
    return this.#once(position, () => ({
      ...position,
      undo: this.verdict(position.undo),
      redo: this.verdict(position.redo),
    }));
  }

  #button<Button extends ButtonState>(button: Button): Button {
    const refusal = button.refusal && this.verdict(button.refusal);
    return refusal ? this.#once(button, () => ({ ...button, reason: refusal.message, refusal })) : button;
  }

  #once<Value extends object>(value: Value, reworded: () => Value): Value {
    if (!this.#reword) return value;
    if (!this.#done.has(value)) this.#done.set(value, reworded());
    return this.#done.get(value) as Value;
  }
}

/** A refusal of the binding's own. */
export function refusalOf(code: string, message: string): Refusal {
  return { ok: false, code, message, source: 'turnsmith' };
}
