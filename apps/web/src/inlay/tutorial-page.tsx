import { InlayTutorial } from 'turnsmith/inlay/react';
import type { ReactNode } from 'react';
import { GameMenu, navigate, Stage } from 'turnsmith/shell';
import { QUICK_PLAY } from './cover.js';
import { useTableOptions } from './use-table-options.js';

// Kept in the page's entry of the history, so that a reload carries on and the menu's link starts afresh.
const keptProgress = (): string | null => (typeof history.state === 'string' ? history.state : null);
const keepProgress = (progress: string | null): void => history.replaceState(progress, '');

export function TutorialPage(): ReactNode {
  return (
    <Stage title="Learn Inlay">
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
