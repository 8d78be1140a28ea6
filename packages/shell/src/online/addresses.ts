import type { ServerInfo } from '@turnsmith/client';
import type { Ticket } from './tickets.js';

/** Tables are hosted beside the app. */
export function serverUrl(): string {
  return new URL('.', location.href).href;
}

export function inviteLink({ shareUrl }: ServerInfo, table: string): string {
  return `${shareUrl ?? location.origin + location.pathname}?table=${table}`;
}

/** The token is in the fragment, which a browser sends to no server. */
export function privateLink(server: ServerInfo, { table, token }: Ticket): string {
  return `${inviteLink(server, table)}#seat=${token}`;
}

export function tokenInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('seat');
}
