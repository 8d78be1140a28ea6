import { useEffect, useState, type ReactNode } from 'react';
import { applyUpdate, readyUpdate } from './service-worker.js';

/** No event tells that another tab has closed. */
const CHECK_EVERY_MS = 2000;

export function UpdateOffer(): ReactNode {
  const [update, setUpdate] = useState<ServiceWorker | null>(null);
  useEffect(() => {
    const check = (): void => void readyUpdate().then(setUpdate, () => {});
    const timer = setInterval(check, CHECK_EVERY_MS);
    check();
    return () => clearInterval(timer);
  }, []);

  if (!update) return null;
  return (
    <div className="notice">
      <p role="status">A new version of Turnsmith is ready.</p>
      <button type="button" className="button" onClick={() => applyUpdate(update)}>
        Update
      </button>
    </div>
  );
}
