import { useCallback, useState } from 'react';
import { useStore } from 'zustand';
import { useServices } from '../app/services.js';
import type { Settings } from './settings.js';

/** The player's settings, for a table or a page of the shell. */
export function useSettings(): Settings {
  return useStore(useServices().settings);
}

/** Gives a function that changes and stores settings, as a table's own sound button does. */
export function useChangeSettings(): (changes: Partial<Settings>) => void {
  return useServices().settings.setState;
}

/**
 * Like `useState`, for a small JSON value that outlasts a reload. `read` turns whatever is stored, at first
 * `undefined`, into a value.
 * @example
 * const [isSorted, setSorted] = useRemembered('sorted', (stored) => stored === true);
 */
export function useRemembered<Value>(
  name: string,
  read: (stored: unknown) => Value,
): [value: Value, remember: (value: Value) => void] {
  const { memory } = useServices();
  const [value, setValue] = useState(() => read(memory.get(name)));
  const remember = useCallback(
    (next: Value) => {
      memory.set(name, next);
      setValue(next);
    },
    [memory, name],
  );
  return [value, remember];
}
