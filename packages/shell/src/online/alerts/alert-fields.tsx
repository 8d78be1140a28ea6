import { useState, type ReactNode } from 'react';
import { useServices } from '../../app/services.js';
import { useChangeSettings, useSettings } from '../../settings/use-settings.js';
import { Toggle } from '../../ui/toggle.js';
import { canNotify, WANTS_NOTIFICATIONS, wantsNotifications } from './notifications.js';

function NotificationToggle(): ReactNode {
  const { memory } = useServices();
  const [isOn, setOn] = useState(() => wantsNotifications(memory));
  const [isRefused, setRefused] = useState(false);
  const change = async (isWanted: boolean): Promise<void> => {
    const isGranted = isWanted && (await Notification.requestPermission()) === 'granted';
    memory.set(WANTS_NOTIFICATIONS, isGranted);
    setOn(isGranted);
    setRefused(isWanted && !isGranted);
  };
  return (
    <Toggle
      label="Notify me of my turn"
      detail={
        isRefused
          ? 'The browser has not allowed it. Look in its settings for this site.'
          : 'While this tab is open in the background.'
      }
      checked={isOn}
      onChange={(isWanted) => void change(isWanted)}
    />
  );
}

/** How a hidden tab calls its person. */
export function AlertFields(): ReactNode {
  const { sound } = useSettings();
  const change = useChangeSettings();
  const hasSoundSetting = useServices().options.settings?.includes('sound');
  return (
    <>
      {!hasSoundSetting && (
        <Toggle label="Chime at my turn" checked={sound} onChange={(sound) => change({ sound })} />
      )}
      {canNotify() && <NotificationToggle />}
    </>
  );
}
