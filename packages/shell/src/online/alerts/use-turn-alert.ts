import { useTranslate } from '@turnsmith/react';
import { useEffect, useEffectEvent, useSyncExternalStore } from 'react';
import { useServices } from '../../app/services.js';
import { useRemote } from '../use-remote.js';
import type { OpenTable } from '../table-connection.js';
import { labelOf } from '../wording.js';
import { chime } from './chime.js';
import { notify, wantsNotifications } from './notifications.js';
import { dismissNotices, isPushed, reportToWorker, startPush } from './push.js';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** Calls the person of a hidden tab to their turn. Returns the words for the tab's title, while there are any. */
export function useTurnAlert({ entry, session, ticket }: OpenTable): string | null {
  const t = useTranslate();
  const services = useServices();
  const { settings, memory, options } = services;
  const { requests } = useRemote(session, 'state');
  const { seats } = useRemote(session, 'info');
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);
  const turn = seats[session.seat]?.away
    ? undefined
    : requests.find(({ seat, optional }) => seat === session.seat && !optional)?.turn;

  // Where this fails, the tab still notifies, and the next visit tries again.
  useEffect(() => {
    if (ticket && wantsNotifications(memory)) startPush(services, t, ticket).catch(() => {});
  }, [services, memory, ticket, t]);
  useEffect(() => {
    const report = (): void => void (isPushed(memory) && reportToWorker(services, t).catch(() => {}));
    report();
    return report;
  }, [services, memory, session, t]);
  useEffect(() => {
    if (!isHidden && isPushed(memory)) dismissNotices(session.table).catch(() => {});
  }, [isHidden, memory, session]);

  const call = useEffectEvent(() => {
    if (settings.getState().sound) chime();
    if (!wantsNotifications(memory) || isPushed(memory, ticket)) return undefined;
    return notify(t('Your turn'), {
      body: labelOf(t(entry.title), seats, t),
      tag: session.table,
      icon: options.logo,
    });
  });
  // Only a turn that comes while the tab is hidden: whoever leaves during their turn knows of it.
  useEffect(() => {
    const withdraw = turn !== undefined && document.hidden ? call() : undefined;
    if (!withdraw) return undefined;
    const stopWatching = onVisibilityChange(withdraw);
    return () => {
      stopWatching();
      withdraw();
    };
  }, [turn]);
  return isHidden && turn !== undefined ? t('Your turn') : null;
}
