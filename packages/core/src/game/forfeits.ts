/** A seat that its person had given up when an online game ended. */
export interface Forfeit {
  readonly seat: number;
  /** With `absent`, the others handed the seat to a bot. */
  readonly cause: 'resigned' | 'left' | 'timeout' | 'absent';
}

const CAUSES: readonly unknown[] = ['resigned', 'left', 'timeout', 'absent'];

/** The outcome's `forfeits`, if they are sound. Any other member of that name is the game's own. */
export function forfeitsOf({ forfeits }: { readonly forfeits?: unknown }): readonly Forfeit[] | undefined {
  const isForfeit = (each: Forfeit | null): boolean =>
    Number.isInteger(each?.seat) && CAUSES.includes(each!.cause);
  return Array.isArray(forfeits) && forfeits.length > 0 && forfeits.every(isForfeit) ? forfeits : undefined;
}
