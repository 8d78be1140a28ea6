import type { Game, GameRequest } from '@turnsmith/core';

/** Every open request. As in a session, `request` has the last word where no more than one seat is asked. */
export function openRequests(game: Game, state: unknown): readonly GameRequest[] {
  const requests = game.requests?.(state);
  if (requests && requests.length > 1) return requests;
  const request = game.request(state);
  return request ? [request] : [];
}
