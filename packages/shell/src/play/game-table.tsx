import { TurnsmithProvider } from '@turnsmith/react';
import type { ReactNode } from 'react';
import type { GameEntry, TableProps } from '../games/game-entry.js';

/** An entry's table in its provider. It needs no more of a game than a seat's feed. */
export function GameTable({ entry, ...props }: TableProps & { readonly entry: GameEntry }): ReactNode {
  const { session, manager, seat, isReplay } = props;
  return (
    <TurnsmithProvider
      session={session}
      manager={manager}
      seat={seat}
      reword={entry.reword}
      curtain={entry.curtain && !isReplay}
    >
      <entry.Table {...props} />
    </TurnsmithProvider>
  );
}
