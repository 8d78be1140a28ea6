import type { IncomingMessage } from 'node:http';
import { pathOf } from './answer.js';

/** Gives the name of a table's game. */
export type TitleAt = (table: string) => Promise<string | undefined>;

/**
 * What a chat app shows for an invite, as Open Graph properties, or `undefined` for any other address. It holds nothing
 * that a visitor wrote, so no one can put their own words under this site's name.
 */
export async function previewOf(
  request: IncomingMessage,
  titleAt: TitleAt,
): Promise<Record<string, string> | undefined> {
  const table = /[?&]table=([\da-f]{24})/i.exec(request.url ?? '')?.[1];
  if (table === undefined || !['/', '/index.html'].includes(pathOf(request))) return undefined;
  // The page must still be served while the database is away.
  const title = await titleAt(table.toLowerCase()).catch(() => undefined);
  if (title === undefined) return undefined;
  return {
    'og:type': 'website',
    'og:title': `Join a game of ${title}`,
    'og:description': 'You are invited to an online table. It plays in your browser, and needs no account.',
  };
}
