import { InputError } from '@turnsmith/core';
import { routeOf } from './address.js';
import type { ServerInfo } from './protocol/table-info.js';

const PATIENCE_MS = 10_000;

/**
 * Asks what a server hosts and whether friends can reach it, without opening a socket. It rejects with an
 * `InputError`: `unreachable`, `no-server` on a static host, or `no-database` if the server cannot keep tables.
 */
export async function describeServer(url: string | URL): Promise<ServerInfo> {
  const route = routeOf(url, 'info');
  const response = await fetch(route, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => null);
  const body = (await response?.json().catch(() => null)) as (ServerInfo & { problem?: string }) | null;
  if (typeof body?.problem === 'string') throw new InputError('no-database', body.problem);
  if (typeof body?.protocol === 'number') return body;
  if (!response || response.status >= 500)
    throw new InputError('unreachable', 'The server cannot be reached.');
  throw new InputError('no-server', 'This address serves the app, but hosts no tables.');
}
