import type { IncomingMessage } from 'node:http';
import type { AddressInfo, Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { ServerInfo } from '@turnsmith/client';
import { homeAddresses } from './home-network.js';
import { isLoopback, withoutPort, type Trust } from './sender.js';

const ANY = ['0.0.0.0', '::'];

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

/** The address for the server's own machine. */
export function ownUrl({ address, port }: AddressInfo): string {
  return urlOf(ANY.includes(address) ? '127.0.0.1' : address, port);
}

/** The addresses under which other machines may reach the server, the likeliest first. */
export function shareUrls({ address, port }: AddressInfo): string[] {
  if (!ANY.includes(address)) return isLoopback(address) ? [] : [urlOf(address, port)];
  return homeAddresses(networkInterfaces()).map((own) => urlOf(own, port));
}

/** Only a page on the server's own machine is told its other addresses. */
export function reachOf(
  server: Server,
  request: IncomingMessage,
  trust: Trust,
): Pick<ServerInfo, 'isLocalOnly' | 'shareUrl'> {
  const bound = server.address();
  const hostname = withoutPort(String(request.headers[':authority'] ?? request.headers.host));
  const isOwnMachine =
    trust.proxies === 0 && isLoopback(hostname) && isLoopback(request.socket.remoteAddress ?? '');
  if (!isOwnMachine || typeof bound !== 'object' || !bound) return { isLocalOnly: false, shareUrl: null };
  const [shareUrl = null] = shareUrls(bound);
  return { isLocalOnly: shareUrl === null, shareUrl };
}
