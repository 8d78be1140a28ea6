import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { useServices } from '../app/services.js';
import { Segments } from '../ui/segments.js';
import { Toggle } from '../ui/toggle.js';
import { LanguageField } from './language-field.js';
import { useChangeSettings, useSettings } from './use-settings.js';

export function SettingsFields(): ReactNode {
  const t = useTranslate();
  const { theme, speed, sound, autoReward } = useSettings();
  const change = useChangeSettings();
  const { settings: offered = [] } = useServices().options;
  return (
    <>
      <LanguageField />
      <Segments
        legend={t('Theme')}
        options={{ system: t('System'), light: t('Light'), dark: t('Dark') }}
        value={theme}
        onChange={(theme) => change({ theme })}
      />
      <Segments
        legend={t('Speed of bots and animations')}
        options={{ slow: t('Slow'), normal: t('Normal'), fast: t('Fast'), instant: t('Instant') }}
        value={speed}
        onChange={(speed) => change({ speed })}
      />
      {offered.includes('sound') && (
        <Toggle label={t('Sound')} checked={sound} onChange={(sound) => change({ sound })} />
      )}
      {offered.includes('autoReward') && (
        <Toggle
          label={t('Take a lone reward for me')}
          detail={t('When there is nothing to choose.')}
          checked={autoReward}
          onChange={(autoReward) => change({ autoReward })}
        />
      )}
    </>
  );
}
