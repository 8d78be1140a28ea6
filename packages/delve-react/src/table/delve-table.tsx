import { HumanPlayerActionCreationManager } from '@turnsmith/core';
import { delveActionConstructors } from '@turnsmith/delve';
import { TurnsmithProvider } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import type { DelveTableProps } from './props.js';
import { Tabletop } from './tabletop.js';

/**
 * A whole table of Delve. It fills its container, and needs `turnsmith/delve/react/style.css`.
 * @example
 * <DelveTable session={session} manager={manager} theme="dark" />
 */
export function DelveTable({ session, manager, ...options }: DelveTableProps): ReactNode {
  const [idle] = useState(() => new HumanPlayerActionCreationManager(delveActionConstructors));
  return (
    <TurnsmithProvider manager={manager ?? idle} session={session}>
      <Tabletop {...options} readOnly={!manager} />
    </TurnsmithProvider>
  );
}
