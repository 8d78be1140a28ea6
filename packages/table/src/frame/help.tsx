import type { Translate } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { usePlan } from '../context.js';
import { KeyList } from '../parts/key-list.js';
import { isLarge } from '../zones/board.js';

function tableKeys(t: Translate): Record<string, string> {
  return {
    [t('Next zone or button')]: 'Tab',
    [t('Next piece or place in a zone')]: '← ↑ ↓ →',
    [t('Next piece or place that glows')]: 'N',
    [t('Pick it, or put it back')]: 'Enter Space',
    [t('Confirm')]: 'C',
    [t('Cancel')]: 'Esc',
    [t('Undo')]: 'U Ctrl+Z',
    [t('Moves')]: 'L',
    [t('This help')]: '?',
  };
}

function handKeys(t: Translate): Record<string, string> {
  return {
    [t('Sort your hand, from within it')]: 'S',
    [t('Move a piece along your hand')]: 'Shift+← Shift+→',
  };
}

function zoomKeys(t: Translate): Record<string, string> {
  return { [t('Zoom the board, from within it')]: '+ - 0', [t('Pan it')]: 'Shift+arrows' };
}

export function Help(): ReactNode {
  const { help, perSeat, boards, t } = usePlan();
  const hasHand = perSeat.some(({ as, Zone }) => as === 'hand' && !Zone);
  return (
    <div className="tk-help">
      {typeof help === 'string'
        ? t(help)
            .split(/\n\s*\n/)
            .map((paragraph) => <p key={paragraph}>{paragraph}</p>)
        : help}
      <p>{t('What you can pick glows. Tap it, or drag it to where it should go.')}</p>
      <KeyList
        keys={{ ...tableKeys(t), ...(hasHand && handKeys(t)), ...(boards.some(isLarge) && zoomKeys(t)) }}
      />
    </div>
  );
}
