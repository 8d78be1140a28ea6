import { InlayTutorial } from 'turnsmith/inlay/react';
import type { ReactNode } from 'react';
import { LanguageProvider, useTranslate, type Translations } from 'turnsmith/react';
import { GameMenu, navigate, Stage } from 'turnsmith/shell';
import { QUICK_PLAY } from './cover.js';
import { useTableOptions } from './use-table-options.js';

// Kept in the page's entry of the history, so that a reload carries on and the menu's link starts afresh.
const keptProgress = (): string | null => (typeof history.state === 'string' ? history.state : null);
const keepProgress = (progress: string | null): void => history.replaceState(progress, '');

const TRANSLATIONS: Translations = {
  de: () => import('../../locales/inlay-tutorial/de.po'),
  es: () => import('../../locales/inlay-tutorial/es.po'),
};

function Page(): ReactNode {
  const t = useTranslate();
  return (
    <Stage title={t('Learn Inlay')}>
      <InlayTutorial
        {...useTableOptions()}
        progress={keptProgress()}
        onProgress={keepProgress}
        controls={<GameMenu />}
        onPlay={() => navigate(QUICK_PLAY)}
      />
    </Stage>
  );
}

export function TutorialPage(): ReactNode {
  return (
    <LanguageProvider translations={TRANSLATIONS}>
      <Page />
    </LanguageProvider>
  );
}
