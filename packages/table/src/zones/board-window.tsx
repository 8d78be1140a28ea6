import { useTranslate } from '@turnsmith/react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { PanZoom } from '../input/pan-zoom.js';
import { ARROWS } from '../input/pick-group.js';
import { ZoneButton } from './zone-button.js';

interface BoardWindowProps {
  /** The board's width, in cells. */
  readonly columns: number;
  readonly children: ReactNode;
}

const ZOOM_STEP = 1.5;
/** A key pans by this part of the window. */
const PAN_STEP = 0.25;
/** A factor of 0 leads back to the whole board. */
const ZOOM_KEYS: Readonly<Record<string, number | undefined>> = {
  '+': ZOOM_STEP,
  '=': ZOOM_STEP,
  '-': 1 / ZOOM_STEP,
  '0': 0,
};
const ICONS = {
  in: 'M12 5v14M5 12h14',
  out: 'M5 12h14',
  whole: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
};

/** Gives a board all the room that there is. */
export function FixedWindow({ children }: BoardWindowProps): ReactNode {
  return (
    <div className="tk-board-holder">
      <div className="tk-board-window">{children}</div>
    </div>
  );
}

/** The same for a large board, which is panned and zoomed by fingers, the mouse, buttons and keys. */
export function ZoomingWindow({ columns, children }: BoardWindowProps): ReactNode {
  const t = useTranslate();
  const boardWindow = useRef<HTMLDivElement>(null);
  const zoomIn = useRef<HTMLButtonElement>(null);
  const panZoom = useRef<PanZoom>(null);
  const [isZoomed, setZoomed] = useState(false);
  useEffect(() => {
    const started = new PanZoom(boardWindow.current!, columns, (zoomed) => {
      // The other buttons are about to go.
      if (!zoomed && zoomIn.current!.parentElement!.contains(document.activeElement)) zoomIn.current!.focus();
      setZoomed(zoomed);
    });
    panZoom.current = started;
    return () => started.destroy();
  }, [columns]);

  const zoomBy = (factor: number): void => panZoom.current!.zoomBy(factor);
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const focused = event.target as HTMLElement;
    const isOnPlace = boardWindow.current!.contains(focused);
    const [factor, direction] = [ZOOM_KEYS[event.key], ARROWS[event.key]];
    if (factor !== undefined) {
      zoomBy(factor);
      if (isOnPlace) focused.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    } else if (direction && (event.shiftKey || !isOnPlace))
      panZoom.current!.panBy(direction[0] * PAN_STEP, direction[1] * PAN_STEP);
    else return;
    event.preventDefault();
  };

  return (
    <div className="tk-board-holder" data-zooms="" data-zoomed={isZoomed || undefined} onKeyDown={onKeyDown}>
      <div ref={boardWindow} className="tk-board-window">
        {children}
      </div>
      <div className="tk-zoom-buttons">
        <ZoneButton
          ref={zoomIn}
          icon={ICONS.in}
          label={t('Zoom in')}
          keys="+"
          onClick={() => zoomBy(ZOOM_STEP)}
        />
        {isZoomed && (
          <>
            <ZoneButton
              icon={ICONS.out}
              label={t('Zoom out')}
              keys="-"
              onClick={() => zoomBy(1 / ZOOM_STEP)}
            />
            <ZoneButton
              icon={ICONS.whole}
              label={t('Show the whole board')}
              keys="0"
              onClick={() => zoomBy(0)}
            />
          </>
        )}
      </div>
    </div>
  );
}
