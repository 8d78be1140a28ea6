import { useTranslate } from '@turnsmith/react';
import { useEffect, useState, type ReactNode } from 'react';
import { useServices } from '../app/services.js';
import { applyUpdate } from './service-worker.js';

/** No event tells that another tab has closed. */
const CHECK_EVERY_MS = 2000;

export function UpdateOffer(): ReactNode {
  const t = useTranslate();
  const { offline, options } = useServices();
  const [update, setUpdate] = useState<ServiceWorker | null>(null);
  useEffect(() => {
    if (!offline) return undefined;
    offline.checkForUpdate();
    const check = (): void => void offline.readyUpdate().then(setUpdate, () => {});
    const timer = setInterval(check, CHECK_EVERY_MS);
    check();
    return () => clearInterval(timer);
  }, [offline]);

  if (!update) return null;
  return (
    <div className="notice">
      <p role="status">{t('A new version of {title} is ready.', { title: t(options.title) })}</p>
      <button type="button" className="button" onClick={() => applyUpdate(update)}>
        {t('Update')}
      </button>
    </div>
  );
}
