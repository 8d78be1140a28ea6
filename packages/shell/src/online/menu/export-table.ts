import { connect } from '@turnsmith/client';
import type { Game } from '@turnsmith/core';
import { downloadRecord } from '../../saves/download.js';
import { serverUrl } from '../addresses.js';
import type { Ticket } from '../tickets.js';

/** Downloads the record of a table that has ended. */
export async function exportTable(game: Game, { table, token }: Ticket): Promise<void> {
  const connection = connect(serverUrl());
  try {
    const session = await connection.open({ game, table, token });
    downloadRecord(await session.fetchRecord());
  } finally {
    connection.close();
  }
}
