import { createContext, useContext, type Context } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { TableSources, TableState, TableStore } from './table-store.js';

export interface Table extends TableSources {
  readonly store: TableStore;
}

export const TableContext: Context<Table | null> = /* @__PURE__ */ createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error('Turnsmith’s hooks and buttons must be used inside a <TurnsmithProvider>.');
  return table;
}

/** Compares shallowly, so that a selector may build an object or an array. */
export function useTableState<Slice>(selector: (state: TableState) => Slice): Slice {
  return useStore(useTable().store, useShallow(selector));
}

export function missingSession(): never {
  throw new Error('This needs a game to show: pass `session` to <TurnsmithProvider>.');
}
