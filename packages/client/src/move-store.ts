import { isStoredPlan, type StoredPlan } from '@turnsmith/core';
import type { MoveStore, UnplayedStep } from './remote-session.js';
import type { OutgoingStep } from './table-window.js';

/** What a person has confirmed, and the server has not answered in full. */
export interface Confirmed {
  /** The same from a plan's first move to its last. */
  readonly id: string;
  /** What the server has yet to answer, if anything. */
  readonly step: OutgoingStep | null;
  /** Whether `step` is a later move of a plan. */
  readonly isRest: boolean;
  /** The moves that follow. */
  readonly plan: StoredPlan | null;
  /** Where the table stood when `step` was sent, or else when the last one was answered. */
  readonly at: { readonly mark: number; readonly ply: number; readonly moveCount: number };
}

/** What a `MoveStore` holds. Each tab of a seat may have confirmed something. */
export interface StoredMoves {
  readonly confirmed: readonly Confirmed[];
  readonly unplayed: readonly UnplayedStep[];
}

type Unchecked<Value> = Record<keyof Value, unknown>;

function isStep(value: unknown): boolean {
  const { name, id } = Object(value) as Unchecked<OutgoingStep>;
  return typeof id === 'string' && (name === 'move' || name === 'undo' || name === 'redo');
}

function isConfirmed(value: unknown): value is Confirmed {
  const { id, step, plan, at } = Object(value) as Unchecked<Confirmed>;
  const isWhole = (step === null || isStep(step)) && (plan === null || isStoredPlan(plan));
  return isWhole && Boolean(step ?? plan) && typeof id === 'string' && Boolean(at);
}

function isUnplayed(value: unknown): value is UnplayedStep {
  const { kind, moves, reason } = Object(value) as Unchecked<UnplayedStep>;
  return typeof kind === 'string' && Array.isArray(moves) && typeof Object(reason).message === 'string';
}

export function readMoves(store: MoveStore): StoredMoves {
  const { confirmed, unplayed } = Object(store.get()) as Unchecked<StoredMoves>;
  return {
    confirmed: Array.isArray(confirmed) ? confirmed.filter(isConfirmed) : [],
    unplayed: Array.isArray(unplayed) ? unplayed.filter(isUnplayed) : [],
  };
}

/** The store is read for each change, because the seat's other tabs write to it too. */
export function changeMoves(store: MoveStore, change: (stored: StoredMoves) => Partial<StoredMoves>): void {
  const before = readMoves(store);
  const after = { ...before, ...change(before) };
  store.set(after.confirmed.length + after.unplayed.length > 0 ? after : undefined);
}

/** For a session whose moves need not outlast it. */
export function storeInMemory(): MoveStore {
  let held: unknown;
  return { get: () => held, set: (value) => void (held = value) };
}
