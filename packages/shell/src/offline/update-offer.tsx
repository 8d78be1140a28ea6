import { useTranslate } from '@turnsmith/react';
import { useEffect, useState, type ReactNode } from 'react';
import { useServices } from '../app/services.js';
import { activate } from './activate.js';

/** No event tells that another tab has closed. */
const CHECK_EVERY_MS = 2000;

export function UpdateOffer(): ReactNode {
  const t = useTranslate();
  const { offline, options } = useServices();
  const [update, setUpdate] = useState<ServiceWorker | null>(null);
  const [isUpdating, setUpdating] = useState(false);
  useEffect(() => {
    if (!offline || isUpdating) return undefined;
    offline.checkForUpdate();
    const check = (): void => void offline.readyUpdate().then(setUpdate, () => {});
    const timer = setInterval(check, CHECK_EVERY_MS);
    check();
    return () => clearInterval(timer);
  }, [offline, isUpdating]);

  if (!update) return null;
  const apply = (): void => {
    if (isUpdating) return;
    setUpdating(true);
    void activate(update).then(() => location.reload());
  };
  return (
    <div className="notice">
      <p role="status">{t('A new version of {title} is ready.', { title: t(options.title) })}</p>
      <button type="button" className="button" aria-disabled={isUpdating} onClick={apply}>
        {t(isUpdating ? 'Updating…' : 'Update')}
      </button>
    </div>
  );
}
