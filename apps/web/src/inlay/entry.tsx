import type { GameFeed } from '@turnsmith/core';
import { inlay, inlayActionConstructors, type Inlay, type InlayActionConstructors } from '@turnsmith/inlay';
import { InlayTable } from '@turnsmith/inlay-react';
import { useState, type ReactNode } from 'react';
import { defineEntry, type GameEntry, type TableProps } from '../games/game-entry.js';
import { createWorkerBot, createWorkerHint } from './bots/worker-bot.js';
import { inlayFromLink } from './link.js';
import { rematchOf } from './rematch.js';
import { useTableOptions } from './use-table-options.js';

function Table(props: TableProps<InlayActionConstructors>): ReactNode {
  const { session, manager, seat, isReplay, menu, onRematch } = props;
  const [hint] = useState(createWorkerHint);
  return (
    <InlayTable
      {...useTableOptions()}
      session={session}
      manager={manager}
      seat={seat}
      hint={isReplay ? undefined : hint}
      controls={menu}
      onRematch={onRematch}
    />
  );
}

function summarize({ standing, state, seats }: GameFeed<Inlay>): string {
  const { scores, winners, rounds, opponentScore } = standing;
  const score = [...scores, ...(opponentScore === null ? [] : [opponentScore])]
    .map((points) => String(points).replace('-', '−'))
    .join(' : ');
  if (state.request) return `${opponentScore === null ? 'Round' : 'Solo, round'} ${rounds} · ${score}`;
  const names = winners.map((seat) => seats?.[seat]?.name).join(' and ');
  return `${winners.length > 0 ? names : 'The solo opponent'} won · ${score}`;
}

export const entry: GameEntry = defineEntry({
  game: inlay,
  constructors: inlayActionConstructors,
  Table,
  linkOptions: ['seats', 'level', 'piecesPerShape'],
  fromLink: inlayFromLink,
  rematch: rematchOf,
  summarize,
  createBot: createWorkerBot,
});
