import type { Decision } from './decision.js';

/** A decision costs about as much memory as this many moves in it. */
const MOVES_PER_DECISION = 8;
const MAX_MOVES = 400_000;
const MAX_SIGHTINGS = 100_000;

/** The decisions of one search, by fingerprint. It stops growing at a fixed size, and the search goes on. */
export class Tree {
  /** Both go by a fingerprint's low 32 bits, which are much quicker to look up than the whole. */
  readonly #decisions = new Map<number, { readonly key: number; readonly decision: Decision }>();
  readonly #sightings = new Set<number>();
  #room = MAX_MOVES;

  find(key: number): Decision | undefined {
    const entry = this.#decisions.get(key | 0);
    return entry?.key === key ? entry.decision : undefined;
  }

  /** Notes a view that has no decision. Most are never met again, so only a second sighting earns one. */
  deserves(key: number): boolean {
    if (this.#room <= 0) return false;
    if (this.#sightings.delete(key | 0)) return true;
    if (this.#sightings.size === MAX_SIGHTINGS) this.#sightings.clear();
    this.#sightings.add(key | 0);
    return false;
  }

  add(key: number, decision: Decision): void {
    this.#decisions.set(key | 0, { key, decision });
    this.#room -= MOVES_PER_DECISION + decision.moves.length;
  }
}
