import { createContext, useContext, useRef, type Context } from 'react';
import { useStore } from 'zustand';
import { shallow } from 'zustand/shallow';
import type { TableSources, TableState, TableStore } from './table-store.js';

export interface TableContextValue extends TableSources {
  readonly store: TableStore;
}

export const TableContext: Context<TableContextValue | null> =
  /* @__PURE__ */ createContext<TableContextValue | null>(null);

export function useTable(): TableContextValue {
  const table = useContext(TableContext);
  if (!table) throw new Error('Turnsmith’s hooks and buttons must be used inside a <TurnsmithProvider>.');
  return table;
}

/** Whether all that a value holds is in its members or items. A Date, or a class with private fields, holds more. */
function isTransparent(value: unknown): boolean {
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) return true;
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

function isSameSlice(one: unknown, other: unknown): boolean {
  return Object.is(one, other) || (isTransparent(one) && isTransparent(other) && shallow(one, other));
}

/**
 * Keeps the last slice while the new one is shallowly equal. A selector runs once for each state, so one that
 * builds nested objects costs a render, where zustand alone would loop.
 */
export function useTableState<Slice>(selector: (state: TableState) => Slice): Slice {
  const last = useRef<{ state: TableState; selector: unknown; slice: Slice }>(undefined);
  return useStore(useTable().store, (state) => {
    const before = last.current;
    if (before?.state === state && before.selector === selector) return before.slice;
    const fresh = selector(state);
    const slice = before && isSameSlice(before.slice, fresh) ? before.slice : fresh;
    last.current = { state, selector, slice };
    return slice;
  });
}

export function missingSession(): never {
  throw new Error('This needs a game to show: pass `session` to <TurnsmithProvider>.');
}
