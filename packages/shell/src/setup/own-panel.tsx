import { LanguageProvider } from '@turnsmith/react';
import { Suspense, type ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';

interface OwnPanelProps {
  readonly entry: GameEntry;
  readonly value: unknown;
  readonly onChange: (extra: unknown) => void;
}

/** The entry's `SetupPanel`, if it has one, in the game's words. */
export function OwnPanel({ entry, ...props }: OwnPanelProps): ReactNode {
  if (!entry.SetupPanel) return null;
  return (
    <Suspense fallback={<div className="panel" />}>
      <LanguageProvider translations={entry.translations}>
        <entry.SetupPanel {...props} />
      </LanguageProvider>
    </Suspense>
  );
}
