import type { ReactNode } from 'react';
import { usePlan } from '../context.js';
import { KeyList } from '../parts/key-list.js';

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

export function Help(): ReactNode {
  const { help } = usePlan();
  return (
    <div className="tk-help">
      {typeof help === 'string'
        ? help.split(/\n\s*\n/).map((paragraph) => <p key={paragraph}>{paragraph}</p>)
        : help}
      <p>What you can pick glows. Tap it, or drag it to where it should go.</p>
      <KeyList keys={KEYS} />
    </div>
  );
}
