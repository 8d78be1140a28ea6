import { useLayoutEffect, useRef } from 'react';
import type { Unsubscribable } from 'rxjs';

interface Registration {
  readonly register: () => Unsubscribable;
  readonly subscription: Unsubscribable;
  mounted: boolean;
}

/**
 * Keeps a registration for as long as the component lives. Leaving waits for a microtask: StrictMode unmounts
 * and mounts again at once, and a new layout swaps one zone for another, and neither may cancel the draft.
 */
export function useRegistration(register: () => Unsubscribable): void {
  const latest = useRef<Registration>(undefined);
  useLayoutEffect(() => {
    if (latest.current?.register !== register)
      latest.current = { register, subscription: register(), mounted: true };
    const registration = latest.current;
    registration.mounted = true;
    return () => {
      registration.mounted = false;
      queueMicrotask(() => {
        if (registration.mounted) return;
        if (latest.current === registration) latest.current = undefined;
        registration.subscription.unsubscribe();
      });
    };
  }, [register]);
}
