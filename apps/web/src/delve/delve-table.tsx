import { useEffect, useMemo, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { Glyph } from './art/icons.js';
import { ActionBar } from './controls/action-bar.js';
import { Confirm } from './controls/confirm.js';
import { useShortcuts } from './controls/use-shortcuts.js';
import { PlanningContext } from './controls/use-walking.js';
import { useManager, useView } from './hooks.js';
import { DungeonMap } from './map/dungeon-map.js';
import { Minimap } from './map/minimap.js';
import { Ending } from './panels/ending.js';
import { Help } from './panels/help.js';
import { Inventory, TurnMeter } from './panels/inventory.js';
import { Log, News } from './panels/log.js';
import { Places } from './panels/places.js';
import { TreasureChoice } from './panels/treasure-choice.js';
import './styles/index.css';

export interface DelveTableProps {
  /** For a replay: no controls, and no shortcuts. */
  readonly readOnly?: boolean;
  /** Multiplies the length of every animation. */
  readonly timeScale?: number;
  readonly menu?: ReactNode;
  /** The buttons of the win and loss screens. */
  readonly waysOn?: ReactNode;
}

function Zones({ readOnly = false, timeScale = 1, menu, waysOn }: DelveTableProps): ReactNode {
  const isOver = useView(({ status }) => status !== 'playing');
  const map = useRef<HTMLDivElement>(null);
  // Only a narrow screen folds the journal away.
  const [isJournalOpen, setJournalOpen] = useState(false);
  const [isResultClosed, setResultClosed] = useState(false);
  if (isResultClosed && !isOver) setResultClosed(false);
  const resultButton = useRef<HTMLButtonElement>(null);
  useShortcuts(map, !readOnly && !isOver);
  useEffect(() => {
    if (!isOver) map.current?.focus({ preventScroll: true });
  }, [isOver]);

  const backToMap = (): void => {
    setJournalOpen(false);
    map.current?.focus({ preventScroll: true });
  };

  const closeResult = (): void => {
    setResultClosed(true);
    resultButton.current?.focus();
  };
  const showResult = (): void => {
    setJournalOpen(false);
    setResultClosed(false);
  };

  return (
    <div
      className="delve"
      data-journal={isJournalOpen}
      data-over={isOver}
      style={{ '--pace': timeScale } as CSSProperties}
    >
      <div className="delve-head">
        <TurnMeter />
        <button
          type="button"
          className="button quiet square delve-journal-toggle"
          aria-label="Map and log"
          aria-expanded={isJournalOpen}
          onClick={() => setJournalOpen(!isJournalOpen)}
        >
          <Glyph name={isJournalOpen ? 'close' : 'map'} />
        </button>
        <Help />
        {menu}
      </div>
      <Inventory />
      <div className="delve-scene">
        <DungeonMap ref={map} readOnly={readOnly} />
        <News />
        <TreasureChoice onDone={backToMap} />
        {isOver && !readOnly && !isResultClosed && <Ending onClose={closeResult}>{waysOn}</Ending>}
      </div>
      {!readOnly && (
        <ActionBar>
          {isOver ? (
            <button
              ref={resultButton}
              type="button"
              className="button delve-confirm"
              onClick={isResultClosed ? showResult : closeResult}
            >
              {isResultClosed ? 'Show result' : 'Hide result'}
            </button>
          ) : (
            <Confirm />
          )}
        </ActionBar>
      )}
      <div className="delve-journal">
        <Minimap onChoose={backToMap} />
        <Places readOnly={readOnly || isOver} onChoose={backToMap} />
        <Log />
      </div>
    </div>
  );
}

/** Delve's table. It needs a `TurnsmithProvider` above it, and fills its parent. */
export function DelveTable(props: DelveTableProps): ReactNode {
  const manager = useManager();
  const [isOn, setOn] = useState(false);
  const planning = useMemo(() => {
    const toggle = (): void => {
      manager.cancel();
      setOn(!isOn);
    };
    return { isOn, toggle };
  }, [isOn, manager]);
  return (
    <PlanningContext value={planning}>
      <Zones {...props} />
    </PlanningContext>
  );
}
