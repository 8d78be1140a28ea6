import { ConfirmButton, useTranslate } from '@turnsmith/react';
import { IconButton, ICONS, mayTakeFocus, TableHeader, TableRoot } from '@turnsmith/table';
import { useContext, useEffect, useRef, useState, type ReactNode } from 'react';
import { GLYPHS } from '../art/icons.js';
import { ActionBar } from '../controls/action-bar.js';
import { useShortcuts } from '../controls/use-shortcuts.js';
import { PlanningContext } from '../controls/use-walking.js';
import { useFeed, useView } from '../hooks.js';
import { DungeonMap } from '../map/dungeon-map.js';
import { Minimap } from '../map/minimap.js';
import { Ending } from '../panels/ending.js';
import { Help } from '../panels/help.js';
import { Inventory, TurnMeter } from '../panels/inventory.js';
import { Log, News } from '../panels/log.js';
import { Places } from '../panels/places.js';
import { TreasureChoice } from '../panels/treasure-choice.js';
import type { DelveTableProps } from './props.js';

interface ZonesProps extends Omit<DelveTableProps, 'session' | 'manager'> {
  readonly readOnly: boolean;
}

/** Where keys play: in the choice of treasure while there is one, and otherwise on the map. */
function focusPlay(root: HTMLElement | null): void {
  const places = ['.delve-treasures :checked', '.delve-treasures input', '.delve-map'];
  const found = places.map((selector) => root?.querySelector<HTMLElement>(selector));
  found.find(Boolean)?.focus({ preventScroll: true });
}

/** The table's root element, with the zones in their places. */
export function Zones({ readOnly, controls, waysOn, children, ...options }: ZonesProps): ReactNode {
  const t = useTranslate();
  const { theme = 'auto', animationSpeed, label = t('Delve table'), className } = options;
  const root = useRef<HTMLElement>(null);
  const stage = useView(({ status, offer }) =>
    status !== 'playing' ? 'over' : offer.length > 0 ? 'treasure' : 'walking',
  );
  const { refuse } = useContext(PlanningContext);
  const { isLive } = useFeed();
  const isOver = stage === 'over';
  // Only a narrow screen folds the journal away.
  const [isJournalOpen, setJournalOpen] = useState(false);
  const [isHelpOpen, setHelpOpen] = useState(false);
  const [isResultClosed, setResultClosed] = useState(false);
  const [shownStage, setShownStage] = useState(stage);
  if (stage !== shownStage) {
    setShownStage(stage);
    setResultClosed(false);
    if (isLive) setJournalOpen(false);
  }
  const resultButton = useRef<HTMLButtonElement>(null);
  const backToPlay = (): void => focusPlay(root.current);
  const shortcuts = useShortcuts(backToPlay);
  useEffect(() => {
    if (stage !== 'over' && mayTakeFocus(root.current!)) focusPlay(root.current);
  }, [stage]);

  const backToMap = (): void => {
    setJournalOpen(false);
    backToPlay();
  };
  const toggleJournal = (): void => {
    setJournalOpen(!isJournalOpen);
    setResultClosed(isOver && !isJournalOpen);
  };
  const closeResult = (): void => {
    setResultClosed(true);
    resultButton.current?.focus();
  };
  const showResult = (): void => {
    setJournalOpen(false);
    setResultClosed(false);
  };
  const resultToggle = (
    <button
      ref={resultButton}
      type="button"
      className="tk-button delve-confirm"
      data-press-once
      onClick={isResultClosed ? showResult : closeResult}
    >
      {isResultClosed ? t('Show result') : t('Hide result')}
    </button>
  );

  return (
    <TableRoot
      ref={root}
      className={className ? `delve ${className}` : 'delve'}
      aria-label={label}
      theme={theme}
      speed={animationSpeed}
      shortcuts={readOnly || isOver ? undefined : shortcuts}
      onRefused={refuse}
    >
      <div className="delve-frame" data-journal={isJournalOpen} data-stage={stage}>
        <TableHeader className="delve-head">
          <TurnMeter />
          <IconButton
            icon={isJournalOpen ? ICONS.close : GLYPHS.map}
            label={t('Map and log')}
            className="delve-journal-toggle"
            aria-expanded={isJournalOpen}
            onClick={toggleJournal}
          />
          <IconButton
            icon={ICONS.help}
            label={t('How to play')}
            aria-keyshortcuts="?"
            onClick={() => setHelpOpen(true)}
          />
          <div className="delve-host">{controls}</div>
        </TableHeader>
        <Inventory />
        <div className="delve-scene">
          <DungeonMap readOnly={readOnly} />
          <News />
          <TreasureChoice />
          {isOver && isLive && !isResultClosed && <Ending onClose={closeResult} waysOn={waysOn} />}
        </div>
        {readOnly ? (
          isOver && isLive && <div className="delve-bar">{resultToggle}</div>
        ) : (
          <ActionBar onPointed={backToPlay}>
            {isOver ? (
              resultToggle
            ) : (
              <ConfirmButton
                className="tk-button delve-confirm"
                data-primary=""
                title={t('Confirm (Enter or C)')}
                showReason={false}
              />
            )}
          </ActionBar>
        )}
        <div className="delve-journal">
          <div className="delve-chart" dir="ltr">
            <Minimap onChoose={backToMap} />
            {/* Folded into a corner, the minimap is too small to aim at, so a tap opens it. Keys have the button above. */}
            <div className="delve-unfold" onClick={toggleJournal} />
          </div>
          <Places readOnly={readOnly || isOver} onChoose={backToMap} />
          <Log />
        </div>
      </div>
      {isHelpOpen && <Help onClose={() => setHelpOpen(false)} />}
      {children}
    </TableRoot>
  );
}
