import { InlayTutorial } from '@turnsmith/inlay-react';
import type { ReactNode } from 'react';
import { navigate } from '../app/navigation.js';
import { GameMenu } from '../play/game-menu.js';
import { Stage } from '../ui/stage.js';
import { useTableOptions } from './use-table-options.js';

export function TutorialPage(): ReactNode {
  return (
    <Stage title="Learn Inlay">
      <InlayTutorial
        {...useTableOptions()}
        controls={<GameMenu />}
        onPlay={() => navigate('game=inlay&seats=human,easy')}
      />
    </Stage>
  );
}
