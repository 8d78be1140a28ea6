import { LanguageProvider, TurnsmithProvider } from '@turnsmith/react';
import type { ReactNode } from 'react';
import type { GameEntry, TableProps } from '../games/game-entry.js';
import { Hint } from '../search/hint.js';
import { useSettings } from '../settings/use-settings.js';

/** An entry's table in its provider. It needs no more of a game than a seat's feed. */
export function GameTable({ entry, ...props }: TableProps & { readonly entry: GameEntry }): ReactNode {
  const { session, manager, seat, isReplay, allowsHints } = props;
  const settings = useSettings();
  const hasHint = entry.searchWorker && allowsHints && !isReplay && entry.hasHints !== false;
  const menu = hasHint ? (
    <span className="table-buttons">
      <Hint entry={entry} />
      {props.menu}
    </span>
  ) : (
    props.menu
  );
  return (
    <LanguageProvider translations={entry.translations}>
      <TurnsmithProvider
        session={session}
        manager={manager}
        seat={seat}
        reword={entry.reword}
        curtain={isReplay ? false : entry.curtain}
        planAhead={entry.planAhead}
      >
        <entry.Table {...props} menu={menu} settings={settings} />
      </TurnsmithProvider>
    </LanguageProvider>
  );
}
