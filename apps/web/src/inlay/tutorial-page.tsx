import { InlayTutorial } from 'turnsmith/inlay/react';
import type { ReactNode } from 'react';
import { GameMenu, navigate, Stage } from 'turnsmith/shell';
import { QUICK_PLAY } from './cover.js';
import { useTableOptions } from './use-table-options.js';

export function TutorialPage(): ReactNode {
  return (
    <Stage title="Learn Inlay">
      <InlayTutorial {...useTableOptions()} controls={<GameMenu />} onPlay={() => navigate(QUICK_PLAY)} />
    </Stage>
  );
}
