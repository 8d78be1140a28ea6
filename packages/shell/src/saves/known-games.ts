// Recognises an imported game among the saved ones, by its deal, its players and its moves.
import type { GameRecord } from '@turnsmith/core';
import type { ReadableSave, SaveStore } from './save-store.js';
import type { Save } from './save.js';

/** How an imported game stands to those that are here. */
export type Arrival =
  | { readonly kind: 'new' }
  | { readonly kind: 'here'; readonly id: string; readonly isAhead?: boolean }
  | { readonly kind: 'moved-on'; readonly earlier: ReadableSave }
  | { readonly kind: 'split'; readonly at: number };

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

function startOf({ game, setup, seats }: GameRecord): string {
  return JSON.stringify([game, setup, seats?.map(({ name, bot }) => [name, bot])], withSortedKeys);
}

/** A record names its movers only once several seats were asked at once, so a shorter one may have none. */
function sharedMoves(one: GameRecord, other: GameRecord): number {
  const differing = one.moves.findIndex(
    (move, index) =>
      JSON.stringify(move) !== JSON.stringify(other.moves[index]) ||
      (one.movers && other.movers && one.movers[index] !== other.movers[index]),
  );
  return differing < 0 ? one.moves.length : differing;
}

function isSameCourse(one: GameRecord, other: GameRecord): boolean {
  return one.moves.length === other.moves.length && sharedMoves(one, other) === one.moves.length;
}

/** The games that were here before an import. */
export class KnownGames {
  readonly #byStart = new Map<string, ReadableSave[]>();
  readonly #kept = new Set<ReadableSave>();

  /** `arriving` are all the games of the import. One that is here just so is a game of its own, and is not replaced. */
  constructor(saves: readonly ReadableSave[], arriving: readonly Save[] = []) {
    for (const each of saves) {
      const start = startOf(each.save.record);
      this.#byStart.set(start, [...(this.#byStart.get(start) ?? []), each]);
      // A finished game may be a resigned one, and its result would go with it.
      if (each.save.finished) this.#kept.add(each);
    }
    for (const { record } of arriving) {
      const same = this.#byStart.get(startOf(record))?.find(({ save }) => isSameCourse(record, save.record));
      if (same) this.#kept.add(same);
    }
  }

  /** Each game that is here moves on at most once, so two that continue it are both kept. */
  place({ record, finished }: Save): Arrival {
    const lengthOf = ({ save }: ReadableSave): number => save.record.moves.length;
    const kin = (this.#byStart.get(startOf(record)) ?? [])
      .map((known) => ({ known, shared: sharedMoves(record, known.save.record) }))
      .sort((one, other) => other.shared - one.shared || lengthOf(one.known) - lengthOf(other.known));
    const [closest] = kin;
    // A game that was resigned ends where another, or its own earlier save, goes on.
    const holder = kin.find(
      ({ known, shared }) =>
        shared === record.moves.length && (!finished || (known.save.finished && lengthOf(known) === shared)),
    );
    if (holder) return { kind: 'here', id: holder.known.id, isAhead: lengthOf(holder.known) > holder.shared };
    const earlier = kin.find(
      ({ known, shared }) => shared === lengthOf(known) && !this.#kept.has(known),
    )?.known;
    if (!earlier) return closest?.shared ? { kind: 'split', at: closest.shared } : { kind: 'new' };
    this.#kept.add(earlier);
    return { kind: 'moved-on', earlier };
  }
}

/** Stores a game that is not here yet, under `id` if that is free and it replaces none. Gives its id. */
export function storeArrival(saves: SaveStore, id: string, save: Save, arrival: Arrival): Promise<string> {
  if (arrival.kind === 'split')
    return saves.put(id, { ...save, origin: { ...save.origin, splitAt: arrival.at } }, () => false);
  if (arrival.kind !== 'moved-on') return saves.put(id, save, () => false);
  const { origin = save.origin, revision } = arrival.earlier.save;
  // Another tab may have moved in it since it was listed.
  const isUnchanged = (stored: unknown): boolean => (Object(stored) as Partial<Save>).revision === revision;
  return saves.put(arrival.earlier.id, { ...save, ...(origin && { origin }) }, isUnchanged);
}
