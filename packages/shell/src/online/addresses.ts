import type { ServerInfo } from '@turnsmith/client';
import type { Ticket } from './tickets.js';

/** Tables are hosted beside the app. */
export function serverUrl(): string {
  return new URL('.', location.href).href;
}

/** The app's address, as another device can reach it. */
export function appLink({ shareUrl }: ServerInfo): string {
  return shareUrl ?? location.origin + location.pathname;
}

export function inviteLink(server: ServerInfo, table: string): string {
  return `${appLink(server)}?table=${table}`;
}

/** The token is in the fragment, which a browser sends to no server. */
export function privateLink(server: ServerInfo, { table, token }: Ticket): string {
  return `${inviteLink(server, table)}#seat=${token}`;
}

export function tokenInAddress(): string | null {
  return new URLSearchParams(location.hash.slice(1)).get('seat');
}
