import { HumanPlayer, HumanPlayerActionCreationManager } from '@turnsmith/core';
import { inlay, inlayActionConstructors } from '@turnsmith/inlay';
import { LanguageProvider, TurnsmithProvider, useGame } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { INLAY_TRANSLATIONS } from '../translations.js';
import type { HostedGame, InlayTableOptions, InlayTableProps, OwnGame } from './props.js';
import { Tabletop } from './tabletop.js';

function HostedTable({
  session,
  manager,
  seat,
  reword,
  planAhead,
  ...options
}: InlayTableOptions & HostedGame): ReactNode {
  const [idle] = useState(() => new HumanPlayerActionCreationManager(inlayActionConstructors));
  return (
    <TurnsmithProvider
      manager={manager ?? idle}
      session={session}
      seat={seat}
      reword={reword}
      planAhead={planAhead}
    >
      <Tabletop {...options} isShared={seat === undefined && session.people.length > 1} />
    </TurnsmithProvider>
  );
}

function OwnTable({ setup, players, seats, ...options }: InlayTableOptions & OwnGame): ReactNode {
  const game = useGame(inlayActionConstructors, () => {
    const count = setup?.players ?? (players ?? seats)?.length ?? 2;
    return {
      game: inlay,
      setup: setup ?? { players: count },
      players: Array.from({ length: count }, (_, seat) => players?.[seat] ?? new HumanPlayer()),
      seats,
    };
  });
  return <HostedTable {...options} {...game} />;
}

/**
 * A whole table of Inlay. It fills its container, and needs `turnsmith/inlay/react/style.css`.
 * It speaks the language of the `LanguageProvider` around it.
 * @example
 * <InlayTable setup={{ players: 2, seed: 1 }} players={[null, createInlayBot({ level: 'easy' })]} />
 * <InlayTable session={session} manager={manager} theme="dark" />
 */
export function InlayTable(props: InlayTableProps): ReactNode {
  return (
    <LanguageProvider translations={INLAY_TRANSLATIONS}>
      {props.session ? <HostedTable {...props} /> : <OwnTable {...props} />}
    </LanguageProvider>
  );
}
