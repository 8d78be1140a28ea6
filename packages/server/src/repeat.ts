import { setTimeout as sleep } from 'node:timers/promises';

/**
 * Runs `round` until `signal` is aborted, with `everyMs` between one's end and the next one's start. One that hangs
 * for `patienceMs`, as on a dead connection, does not keep the next from starting. `round` must not reject.
 */
export async function repeat(
  signal: AbortSignal,
  { everyMs, patienceMs }: { readonly everyMs: number; readonly patienceMs?: number },
  round: () => Promise<unknown>,
): Promise<void> {
  const underWay = new Set<Promise<unknown>>();
  while (!signal.aborted) {
    const current = round().finally(() => underWay.delete(current));
    underWay.add(current);
    await (patienceMs === undefined
      ? current
      : Promise.race([current, sleep(patienceMs, null, { ref: false })]));
    await sleep(everyMs, null, { signal }).catch(() => {});
  }
  await Promise.all(underWay);
}
