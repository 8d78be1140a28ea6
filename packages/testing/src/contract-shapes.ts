import type { GameRequest, Outcome } from '@turnsmith/core';

// Types rule these out, but a game in plain JavaScript has none. Each returns what is wrong, or `null`.

export function requestFault({ kind, seat, turn }: GameRequest): string | null {
  if (kind !== 'action' && kind !== 'reward') return 'A request needs the kind "action" or "reward".';
  if (!Number.isInteger(seat) || seat < 0) return 'A request needs a seat, counted from 0.';
  return Number.isInteger(turn) ? null : 'A request needs a turn, a whole number.';
}

export function transitionFault(transition: unknown): string | null {
  const { state, events = [] } = (transition ?? {}) as Record<string, unknown>;
  return state !== undefined && Array.isArray(events)
    ? null
    : 'apply must return { state, events?, revealed? }.';
}

export function outcomeFault({ scores, winners }: Outcome, seatsAsked: number): string | null {
  if (!Array.isArray(scores) || !Array.isArray(winners)) return 'outcome must return { scores, winners }.';
  if (scores.length === 0) return null;
  if (scores.length < seatsAsked) return `outcome has ${scores.length} scores for ${seatsAsked} seats.`;
  return winners.every((seat: number) => seat in scores) ? null : 'outcome names a winner that has no score.';
}
