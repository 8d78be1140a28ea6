import type { Game, MoveOf, Player, Prompt } from '@turnsmith/core';

/**
 * A player that sends `moves` in order, rewards included. It fails with the verdict's reason if one is
 * refused, and if it is asked for more.
 * @example
 * createHarness({ game: nim, constructors, players: { 1: scriptedPlayer([{ heap: 0, count: 2 }]) } });
 */
export function scriptedPlayer<G extends Game>(moves: readonly NoInfer<MoveOf<G>>[]): Player<G> {
  let sent = 0;
  const next = async ({ request, verifier }: Prompt<G>): Promise<MoveOf<G>> => {
    const who = `The scripted player in seat ${request.seat}`;
    if (sent === moves.length)
      throw new Error(`${who} is asked for move ${sent + 1}, but its script has ended.`);
    const move = moves[sent];
    const verdict = verifier.verify(move);
    if (!verdict.ok)
      throw new Error(`${who} cannot play ${JSON.stringify(move)}: ${verdict.message} (${verdict.code})`);
    sent++;
    return move;
  };
  return { getActionAsync: next, getRewardAsync: next };
}
