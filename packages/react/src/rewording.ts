import { phraseOf } from '@turnsmith/core';
import type { ActionState, ActionZonesState, ButtonState, GamePosition } from '@turnsmith/core';
import type { Phrase, Refusal, Translate, Verdict } from '@turnsmith/core';
import { PLAIN_ENGLISH } from './language/language-provider.js';

/** Gives a refusal's sentence in other words or another language, or `undefined` to leave it. */
export type Reword = (refusal: Refusal) => string | Phrase | undefined;

/** Puts one `Reword` and one language to everything that a table shows. The same input gives the same object. */
export class Rewording {
  readonly #reword: Reword | undefined;
  readonly #t: Translate;
  readonly #done = new WeakMap<object, object>();

  constructor(reword: Reword | undefined, t: Translate) {
    this.#reword = reword;
    this.#t = t;
  }

  verdict<Judged extends Verdict>(verdict: Judged): Judged {
    if (verdict.ok) return verdict;
    return this.#once(verdict, () => ({
      ...verdict,
      message: this.#t(this.#reword?.(verdict) ?? phraseOf(verdict)),
    }));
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
    if (!this.#reword && this.#t === PLAIN_ENGLISH) return value;
    if (!this.#done.has(value)) this.#done.set(value, reworded());
    return this.#done.get(value) as Value;
  }
}

/** A refusal of the binding's own. */
export function refusalOf(code: string, message: string): Refusal {
  return { ok: false, code, message, source: 'turnsmith' };
}
