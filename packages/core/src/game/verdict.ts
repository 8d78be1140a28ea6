/** The numbers and names in a refusal's sentence, for a UI that words it anew. */
export type RefusalParams = Readonly<Record<string, string | number | boolean>>;

/** A "no", with a stable `code` for programs and a `message` in a player's words. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
  readonly params?: RefusalParams;
  /** Set on the framework's own refusals, whose codes a game is free to use too. */
  readonly source?: 'turnsmith';
}

/** Whether something is allowed, and if not, why. */
export type Verdict = { readonly ok: true } | Refusal;

/** The verdict that allows. */
export const OK: { readonly ok: true } = /* @__PURE__ */ Object.freeze({ ok: true });

/**
 * Makes the verdict that forbids.
 * @example
 * if (view.coins < cost) return refuse('too-poor', `A road costs ${cost} coins.`, { cost });
 */
export function refuse(code: string, message: string, params?: RefusalParams): Refusal {
  return params ? { ok: false, code, message, params } : { ok: false, code, message };
}

export function refuseAsFramework(code: string, message: string, params?: RefusalParams): Refusal {
  // Many are constants, which every game and player shares.
  return Object.freeze({ ...refuse(code, message, params), source: 'turnsmith' });
}

export const GAME_OVER: Refusal = /* @__PURE__ */ refuseAsFramework('game-over', 'The game is over.');
export const NOT_ASKED: Refusal = /* @__PURE__ */ refuseAsFramework('not-asked', 'It is not your turn.');
