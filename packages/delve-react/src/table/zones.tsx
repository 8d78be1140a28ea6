import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Glyph } from '../art/icons.js';
import { ActionBar } from '../controls/action-bar.js';
import { Confirm } from '../controls/confirm.js';
import { useShortcuts } from '../controls/use-shortcuts.js';
import { useView } from '../hooks.js';
import { DungeonMap } from '../map/dungeon-map.js';
import { Minimap } from '../map/minimap.js';
import { Ending } from '../panels/ending.js';
import { Help } from '../panels/help.js';
import { Inventory, TurnMeter } from '../panels/inventory.js';
import { Log, News } from '../panels/log.js';
import { Places } from '../panels/places.js';
import { TreasureChoice } from '../panels/treasure-choice.js';
import type { DelveTableProps } from './props.js';

type ZonesProps = Pick<DelveTableProps, 'controls' | 'waysOn'> & { readonly readOnly: boolean };

/** The zones in their places. */
export function Zones({ readOnly, controls, waysOn }: ZonesProps): ReactNode {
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
    <div className="delve-frame" data-journal={isJournalOpen} data-over={isOver}>
      <div className="delve-head">
        <TurnMeter />
        <button
          type="button"
          className="delve-button delve-quiet delve-journal-toggle"
          aria-label="Map and log"
          aria-expanded={isJournalOpen}
          onClick={() => setJournalOpen(!isJournalOpen)}
        >
          <Glyph name={isJournalOpen ? 'close' : 'map'} />
        </button>
        <Help />
        <div className="delve-host">{controls}</div>
      </div>
      <Inventory />
      <div className="delve-scene">
        <DungeonMap ref={map} readOnly={readOnly} />
        <News />
        <TreasureChoice onDone={backToMap} />
        {isOver && !readOnly && !isResultClosed && <Ending onClose={closeResult} waysOn={waysOn} />}
      </div>
      {!readOnly && (
        <ActionBar>
          {isOver ? (
            <button
              ref={resultButton}
              type="button"
              className="delve-button delve-confirm"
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
