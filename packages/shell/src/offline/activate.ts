const ASK_AGAIN_MS = 2000;

/**
 * Chromium stops the old worker before it lets the new one in. A request that arrives just then starts the old one again, and
 * the new one is left waiting. Another message does not help, but any navigation makes Chromium try again.
 */
function navigateInFrame(address: string): void {
  const frame = Object.assign(document.createElement('iframe'), { hidden: true, src: address });
  frame.addEventListener('load', () => frame.remove());
  document.body.append(frame);
}

/** Puts a new service worker in charge. Resolves once it is, or has failed. */
export function activate(worker: ServiceWorker): Promise<void> {
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      if (worker.state === 'installed') navigateInFrame(worker.scriptURL);
    }, ASK_AGAIN_MS);
    const follow = (): void => {
      if (worker.state === 'installed') worker.postMessage({ type: 'SKIP_WAITING' });
      if (worker.state !== 'activated' && worker.state !== 'redundant') return;
      clearInterval(timer);
      resolve();
    };
    worker.addEventListener('statechange', follow);
    follow();
  });
}
