import { useState, type ReactNode } from 'react';
import { useServices } from '../app/services.js';
import type { GameEntry } from '../games/game-entry.js';
import type { SeatFrameElement } from './line.js';
import { SeatPage } from './seat-page.js';
import styles from './styles/index.css?inline';
import { WorkbenchStore } from './workbench-store.js';
import { Workbench } from './workbench.js';

function WorkbenchPage({ entry }: { readonly entry: GameEntry }): ReactNode {
  const { memory, tabMemory } = useServices();
  const [store] = useState(() => new WorkbenchStore(entry, { tab: tabMemory, browser: memory }));
  return (
    <>
      <style>{styles}</style>
      <Workbench store={store} />
    </>
  );
}

/**
 * A workbench for making a game: every seat side by side, a timeline, and a position to edit. The shell shows it at
 * `?page=studio`, if it is given this module as its `studio`.
 */
export function Studio({ entry }: { readonly entry: GameEntry }): ReactNode {
  const source = (frameElement as SeatFrameElement | null)?.lineSource;
  if (!source) return <WorkbenchPage entry={entry} />;
  return (
    <SeatPage entry={entry} source={source} seat={Number(new URLSearchParams(location.search).get('seat'))} />
  );
}
