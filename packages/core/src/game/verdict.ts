/** A "no", with a stable `code` for programs and a `message` in a player's words. */
export interface Refusal {
  readonly ok: false;
  readonly code: string;
  readonly message: string;
}

/** Whether something is allowed, and if not, why. */
export type Verdict = { readonly ok: true } | Refusal;

/** The verdict that allows. */
export const OK: { readonly ok: true } = /* @__PURE__ */ Object.freeze({ ok: true });

/**
 * Makes the verdict that forbids.
 * @example
 * if (view.coins < 3) return refuse('too-poor', 'A road costs 3 coins.');
 */
export function refuse(code: string, message: string): Refusal {
  return { ok: false, code, message };
}

export const GAME_OVER: Refusal = /* @__PURE__ */ refuse('game-over', 'The game is over.');
