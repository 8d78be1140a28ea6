import type { InlayTableOptions } from 'turnsmith/inlay/react';
import 'turnsmith/inlay/react/style.css';
import { useChangeSettings, useSettings } from 'turnsmith/shell';

/** The app's settings, as props of `InlayTable`. */
export function useTableOptions(): InlayTableOptions {
  const change = useChangeSettings();
  const { theme, speed, sound, autoReward } = useSettings();
  return {
    theme: theme === 'system' ? 'auto' : theme,
    animationSpeed: speed === 'instant' ? 'off' : speed,
    sound,
    onSoundChange: (sound) => change({ sound }),
    autoReward,
  };
}
