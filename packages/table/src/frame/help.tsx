import type { ReactNode } from 'react';
import { usePlan } from '../context.js';
import { KeyList } from '../parts/key-list.js';
import { isLarge } from '../zones/board.js';

const KEYS = {
  'Next zone or button': 'Tab',
  'Next piece or place in a zone': '← ↑ ↓ →',
  'Next piece or place that glows': 'N',
  'Pick it, or put it back': 'Enter Space',
  Confirm: 'C',
  Cancel: 'Esc',
  Undo: 'U Ctrl+Z',
  Moves: 'L',
  'This help': '?',
};

const HAND_KEYS = {
  'Sort your hand, from within it': 'S',
  'Move a piece along your hand': 'Shift+← Shift+→',
};
const ZOOM_KEYS = { 'Zoom the board, from within it': '+ - 0', 'Pan it': 'Shift+arrows' };

export function Help(): ReactNode {
  const { help, perSeat, boards } = usePlan();
  const hasHand = perSeat.some(({ as, Zone }) => as === 'hand' && !Zone);
  return (
    <div className="tk-help">
      {typeof help === 'string'
        ? help.split(/\n\s*\n/).map((paragraph) => <p key={paragraph}>{paragraph}</p>)
        : help}
      <p>What you can pick glows. Tap it, or drag it to where it should go.</p>
      <KeyList keys={{ ...KEYS, ...(hasHand && HAND_KEYS), ...(boards.some(isLarge) && ZOOM_KEYS) }} />
    </div>
  );
}
