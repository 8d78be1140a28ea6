import { useEffect, useRef, useState } from 'react';
import { useServices } from '../app/services.js';
import type { SetupForm } from './setup-form.js';

/** `stored`, with those members changed that differ between `before` and `after`. */
function withChanges<Members extends object>(stored: Members, before: Members, after: Members): Members {
  const changed = Object.entries(after).filter(([name, value]) => value !== before[name as keyof Members]);
  return { ...stored, ...Object.fromEntries(changed) };
}

/**
 * A form that outlasts a reload. Each tab keeps its own, so that Back shows what a game was started with. A new tab
 * starts from the latest change to each field, whichever tab made it.
 */
export function useRememberedForm<Form extends SetupForm>(
  name: string,
  read: (stored: unknown) => Form,
): [form: Form, change: (fields: Partial<Form>) => void] {
  const { memory, tabMemory } = useServices();
  const [form, setForm] = useState(() => read(tabMemory.get(name) ?? memory.get(name)));
  useEffect(() => tabMemory.set(name, form), [tabMemory, name, form]);

  // A change may come from an earlier render, as when a file has been read, and must not undo those made since.
  const latest = useRef(form);
  const change = (fields: Partial<Form>): void => {
    const before = latest.current;
    const next = { ...before, ...fields };
    const shared = read(memory.get(name));
    memory.set(name, {
      ...shared,
      ...fields,
      seats: shared.seats.map((seat, index) => withChanges(seat, before.seats[index]!, next.seats[index]!)),
      options: withChanges(shared.options, before.options, next.options),
    });
    latest.current = next;
    setForm(next);
  };
  return [form, change];
}
