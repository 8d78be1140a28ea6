import { english } from '../words/english.js';
import type { Phrase } from '../words/phrase.js';

/** The numbers and names in a refusal's sentence, for a UI that words it anew. */
export type RefusalParams = Readonly<Record<string, string | number | boolean>>;

/** A "no", with a stable `code` for programs and a `message` in a player's words. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
  readonly params?: RefusalParams;
  /** What `message` was worded from, if that has values. A page translates it. */
  readonly phrase?: Phrase;
  /** Set on the framework's own refusals, whose codes a game is free to use too. */
  readonly source?: 'turnsmith';
}

/** Whether something is allowed, and if not, why. */
export type Verdict = { readonly ok: true } | Refusal;

/** The verdict that allows. */
export const OK: { readonly ok: true } = /* @__PURE__ */ Object.freeze({ ok: true });

function paramsOf({ values = {} }: Phrase): RefusalParams {
  const plain = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? english('{value}', { value }) : value,
  ]);
  return Object.fromEntries(plain) as RefusalParams;
}

/**
 * Makes the verdict that forbids. Give a sentence with values as a phrase, so that it can be translated. Those values
 * are then the default for `params`.
 * @example
 * if (view.coins < cost) return refuse('too-poor', phrase('A road costs {cost} coins.', { cost }));
 */
export function refuse(code: string, message: string | Phrase, params?: RefusalParams): Refusal {
  if (typeof message === 'string')
    return params ? { ok: false, code, message, params } : { ok: false, code, message };
  if (!message.values) return refuse(code, message.text, params);
  return { ok: false, code, message: english(message), params: params ?? paramsOf(message), phrase: message };
}

export function refuseAsFramework(code: string, message: string | Phrase, params?: RefusalParams): Refusal {
  // Many are constants, which every game and player shares.
  return Object.freeze({ ...refuse(code, message, params), source: 'turnsmith' });
}

export const GAME_OVER: Refusal = /* @__PURE__ */ refuseAsFramework('game-over', 'The game is over.');
export const NOT_ASKED: Refusal = /* @__PURE__ */ refuseAsFramework('not-asked', 'It is not your turn.');
