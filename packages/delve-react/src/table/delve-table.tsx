import { HumanPlayerActionCreationManager, phrase } from '@turnsmith/core';
import { delveActionConstructors } from '@turnsmith/delve';
import { LanguageProvider, TurnsmithProvider, type Reword } from '@turnsmith/react';
import { useCallback, useState, type ReactNode } from 'react';
import { DELVE_TRANSLATIONS } from '../translations.js';
import type { DelveTableProps } from './props.js';
import { Tabletop } from './tabletop.js';

/**
 * A whole table of Delve. It fills its container, and needs `turnsmith/delve/react/style.css`.
 * @example
 * <DelveTable session={session} manager={manager} theme="dark" />
 */
export function DelveTable({ session, manager, reword, ...options }: DelveTableProps): ReactNode {
  const [idle] = useState(() => new HumanPlayerActionCreationManager(delveActionConstructors));
  // Delve has no action to choose first, so it words that one reason itself.
  const inDelveWords = useCallback<Reword>(
    (refusal) =>
      reword?.(refusal) ??
      (refusal.code === 'no-action' ? phrase('There is no path to confirm yet.') : undefined),
    [reword],
  );
  return (
    <LanguageProvider translations={DELVE_TRANSLATIONS}>
      <TurnsmithProvider manager={manager ?? idle} session={session} reword={inDelveWords}>
        <Tabletop {...options} readOnly={!manager} />
      </TurnsmithProvider>
    </LanguageProvider>
  );
}
