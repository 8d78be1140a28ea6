import type { ReactNode } from 'react';
import { useServices } from '../app/services.js';
import { Segments } from '../ui/segments.js';
import { Toggle } from '../ui/toggle.js';
import { LanguageField } from './language-field.js';
import { useChangeSettings, useSettings } from './use-settings.js';

export function SettingsFields(): ReactNode {
  const { theme, speed, sound, autoReward } = useSettings();
  const change = useChangeSettings();
  const { settings: offered = [] } = useServices().options;
  return (
    <>
      <LanguageField />
      <Segments
        legend="Theme"
        options={{ system: 'System', light: 'Light', dark: 'Dark' }}
        value={theme}
        onChange={(theme) => change({ theme })}
      />
      <Segments
        legend="Speed of bots and animations"
        options={{ slow: 'Slow', normal: 'Normal', fast: 'Fast', instant: 'Instant' }}
        value={speed}
        onChange={(speed) => change({ speed })}
      />
      {offered.includes('sound') && (
        <Toggle label="Sound" checked={sound} onChange={(sound) => change({ sound })} />
      )}
      {offered.includes('autoReward') && (
        <Toggle
          label="Take a lone reward for me"
          detail="When there is nothing to choose."
          checked={autoReward}
          onChange={(autoReward) => change({ autoReward })}
        />
      )}
    </>
  );
}
