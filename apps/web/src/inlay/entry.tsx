import { ONLOOKER, phrase } from 'turnsmith';
import { inlay, inlayActionConstructors, type InlayActionConstructors } from 'turnsmith/inlay';
import { describeInlayMoves, INLAY_TRANSLATIONS, InlayTable } from 'turnsmith/inlay/react';
import { lazy, useState, type ReactNode } from 'react';
import type { Translations } from 'turnsmith/react';
import { defineEntry, type GameEntry, type TableProps } from 'turnsmith/shell';
import { BOTS, createWorkerBot, createWorkerHint } from './bots/worker-bot.js';
import { INLAY_COVER } from './cover.js';
import { setupOf } from './setup.js';
import { summarize } from './summarize.js';
import { useTableOptions } from './use-table-options.js';

function Table(props: TableProps<InlayActionConstructors>): ReactNode {
  const { session, manager, seat, allowsHints, menu, onRematch } = props;
  const [hint] = useState(createWorkerHint);
  return (
    <InlayTable
      {...useTableOptions()}
      session={session}
      manager={manager}
      seat={seat}
      planAhead
      hint={allowsHints ? hint : undefined}
      controls={menu}
      onRematch={session.seat === ONLOOKER ? undefined : onRematch}
    />
  );
}

const TRANSLATIONS: readonly Translations[] = [
  {
    de: () => import('../../locales/inlay/de.po'),
    es: () => import('../../locales/inlay/es.po'),
  },
  INLAY_TRANSLATIONS,
];

export const entry: GameEntry = defineEntry({
  ...INLAY_COVER,
  game: inlay,
  translations: TRANSLATIONS,
  constructors: inlayActionConstructors,
  Table,
  Review: lazy(async () => ({ default: (await import('./review/review-screen.js')).createReviewScreen() })),
  players: { min: 1, max: 6, usual: 2 },
  bots: BOTS,
  hasHints: true,
  options: {
    level: {
      label: 'Opponent',
      detail:
        'After each of your turns it scores the best card that no lock guards. The harder it is, the fewer locks there are.',
      choices: { normal: 'Normal', hard: 'Hard', unbeatable: 'Unbeatable' },
      default: 'normal',
      players: [1],
    },
    relay: {
      label: 'Relay',
      detail: 'Two play at once, each from one side of a longer market. Six players need it.',
      default: false,
      players: [5, 6],
      requiredFor: [6],
    },
    piecesPerShape: { label: 'Pieces per shape', detail: 'With fewer, shapes run out.', default: 15 },
  },
  SetupPanel: lazy(async () => ({ default: (await import('./deck-panel.js')).DeckPanel })),
  /** @translate */
  extraLabel: 'Own deck',
  setupOf,
  explainFile: async (bytes) =>
    (await import('./deck-file.js')).isDeckFile(bytes)
      ? phrase('This is a deck of cards, not a game record. Load it in Inlay’s setup, under “Cards”.')
      : undefined,
  summarize,
  describeMoves: describeInlayMoves,
  createBot: createWorkerBot,
});
