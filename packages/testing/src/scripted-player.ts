import type { Refusal, Verdict } from '@turnsmith/core';

// A script is inferred as constant, to keep its move names, and must still fit moves that hold plain arrays.
type Writable<Value> = { -readonly [Key in keyof Value]: Writable<Value[Key]> };

/** A `Player` of any game that has these moves. */
export type ScriptedPlayer<Move> = Record<
  'getActionAsync' | 'getRewardAsync',
  (prompt: {
    readonly request: { readonly seat: number };
    readonly signal: AbortSignal;
    readonly verifier: { verify(move: unknown): Verdict };
    readonly refusal?: Refusal;
  }) => Promise<Writable<Move>>
>;

/**
 * A player that sends `moves` in order, rewards included. It fails with the verdict's reason if one is
 * refused, even by losing a race to another seat, and if it is asked for more.
 * @example
 * createHarness({ game: nim, constructors, players: { 1: scriptedPlayer([{ heap: 0, count: 2 }]) } });
 */
export function scriptedPlayer<const Move>(moves: readonly Move[]): ScriptedPlayer<Move> {
  let sent = 0;
  const next: ScriptedPlayer<Move>['getActionAsync'] = async ({ request, verifier, signal, refusal }) => {
    // StrictMode withdraws a first request at once, and that must not use up a move.
    await Promise.resolve();
    signal.throwIfAborted();
    const who = `The scripted player in seat ${request.seat}`;
    const cannotPlay = (move: unknown, { message, code }: Refusal): Error =>
      new Error(`${who} cannot play ${JSON.stringify(move)}: ${message} (${code})`);
    if (refusal) throw cannotPlay(moves[sent - 1], refusal);
    if (sent === moves.length)
      throw new Error(`${who} is asked for move ${sent + 1}, but its script has ended.`);
    const move = moves[sent]!;
    const verdict = verifier.verify(move);
    if (!verdict.ok) throw cannotPlay(move, verdict);
    sent++;
    return move as Writable<Move>;
  };
  return { getActionAsync: next, getRewardAsync: next };
}
