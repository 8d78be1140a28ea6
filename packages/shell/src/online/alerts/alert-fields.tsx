import { useTranslate } from '@turnsmith/react';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { useServices } from '../../app/services.js';
import { useChangeSettings, useSettings } from '../../settings/use-settings.js';
import { Toggle } from '../../ui/toggle.js';
import { canNotify, mustBeInstalled, WANTS_NOTIFICATIONS, wantsNotifications } from './notifications.js';
import { isPushed, startPush, stopPush } from './push.js';

/** @translate */
const DETAILS = {
  off: 'At all your online tables: your turn, a start, a rematch, and when time runs short.',
  refused: 'The browser has not allowed it. Look in its settings for this site.',
  starting: 'Setting up…',
  pushed: 'On for all your online tables, also while this page is closed.',
  inTab: 'Only while this tab is open. Notices to a closed page could not be set up.',
} as const;

function NotificationToggle(): ReactNode {
  const t = useTranslate();
  const services = useServices();
  const { memory } = services;
  const [state, setState] = useState<keyof typeof DETAILS>(() => {
    if (!wantsNotifications(memory)) return 'off';
    return isPushed(memory) ? 'pushed' : 'inTab';
  });
  const setUp = useCallback(async (): Promise<void> => {
    const hasStarted = await startPush(services, t).catch(() => false);
    // It may have been turned off again meanwhile.
    if (wantsNotifications(memory)) setState(hasStarted ? 'pushed' : 'inTab');
    else await stopPush(memory);
  }, [services, memory, t]);
  // What has failed for want of a link is tried again.
  useEffect(() => {
    if (state !== 'inTab') return undefined;
    const retry = (): void => void setUp().catch(() => {});
    retry();
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [state, setUp]);
  const turnOn = async (): Promise<void> => {
    if ((await Notification.requestPermission()) !== 'granted') return setState('refused');
    memory.set(WANTS_NOTIFICATIONS, true);
    setState('starting');
    await setUp();
  };
  const turnOff = (): Promise<void> => {
    memory.set(WANTS_NOTIFICATIONS, false);
    setState('off');
    return stopPush(memory);
  };
  return (
    <Toggle
      label={t('Notify me of my turn')}
      detail={t(DETAILS[state])}
      checked={state !== 'off' && state !== 'refused'}
      onChange={(isWanted) => void (isWanted ? turnOn() : turnOff()).catch(() => {})}
    />
  );
}

/** The switch for notices, or what to do in a browser that has none until the app is installed. */
export function NotificationFields(): ReactNode {
  const t = useTranslate();
  if (canNotify()) return <NotificationToggle />;
  return (
    mustBeInstalled() && (
      <p className="soft">
        {t(
          'To be notified of your turn on this device, choose Share and then Add to Home Screen. The app there keeps its own seats, so copy your private link, and paste it into its menu.',
        )}
      </p>
    )
  );
}

/** How a person who is not looking is called. */
export function AlertFields(): ReactNode {
  const t = useTranslate();
  const { sound } = useSettings();
  const change = useChangeSettings();
  const hasSoundSetting = useServices().options.settings?.includes('sound');
  return (
    <>
      {!hasSoundSetting && (
        <Toggle label={t('Chime at my turn')} checked={sound} onChange={(sound) => change({ sound })} />
      )}
      <NotificationFields />
    </>
  );
}
