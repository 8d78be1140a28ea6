import type { InlayTableOptions } from '@turnsmith/inlay-react';
import '@turnsmith/inlay-react/style.css';
import { useServices, useSettings } from '../app/services.js';

/** The app's settings, as props of `InlayTable`. */
export function useTableOptions(): InlayTableOptions {
  const { settings } = useServices();
  const { theme, speed, sound, autoReward } = useSettings();
  return {
    theme: theme === 'system' ? 'auto' : theme,
    animationSpeed: speed === 'instant' ? 'off' : speed,
    sound,
    onSoundChange: (sound) => settings.setState({ sound }),
    autoReward,
  };
}
