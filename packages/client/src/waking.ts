const PROBE_EVERY_MS = 10_000;

/**
 * In a browser, calls `probe` when the page wakes or the network comes or goes, and now and then while it is in sight.
 * A phone's socket often dies in its sleep without any event. Returns the way to stop.
 */
export function watchForWaking(probe: () => void): () => void {
  if (typeof document === 'undefined') return () => {};
  const probeIfSeen = (): void => {
    if (document.visibilityState === 'visible') probe();
  };
  const timer = setInterval(probeIfSeen, PROBE_EVERY_MS);
  document.addEventListener('visibilitychange', probeIfSeen);
  window.addEventListener('online', probe);
  window.addEventListener('offline', probe);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', probeIfSeen);
    window.removeEventListener('online', probe);
    window.removeEventListener('offline', probe);
  };
}

export function isHidden(): boolean {
  return typeof document !== 'undefined' && document.visibilityState === 'hidden';
}
