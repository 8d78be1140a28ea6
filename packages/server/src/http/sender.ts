import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Whom the server believes about where a request comes from. */
export interface Trust {
  readonly proxies: number;
  readonly origins: readonly string[];
}

/** The name or address in `name:port`, `1.2.3.4:port`, `[::1]:port` or `[::1]`. A bare IPv6 address is left whole. */
export function withoutPort(host: string): string {
  const [, bracketed, plain] = /^(?:\[(.+)\]|([^:]+))(?::\d+)?$/.exec(host) ?? [];
  return bracketed ?? plain ?? host;
}

export function isLoopback(host: string): boolean {
  const address = host.replace(/^\[(.*)\]$/, '$1');
  if (!ipaddr.isValid(address)) return /^(.+\.)?localhost$/i.test(host);
  return ipaddr.process(address).range() === 'loopback';
}

/** An IPv4 address however it is written, or the /64 of an IPv6 address, since one household has all of that. */
function networkOf(address: string): string {
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** What limits are counted by. Each proxy appends the address that it heard from, so only the last ones are true. */
export function addressOf({ headers, socket }: IncomingMessage, { proxies }: Trust): string {
  const hops = proxies > 0 ? String(headers['x-forwarded-for'] ?? '').split(',') : [];
  const forwarded = withoutPort(hops.at(-proxies)?.trim() ?? '');
  const address = isIP(forwarded) ? forwarded : (socket.remoteAddress ?? '');
  return ipaddr.isValid(address) ? networkOf(address) : address;
}

/** A proxy may write the default port into `Host`, which an origin leaves out. */
function isHostOf(page: URL, host: string | undefined): boolean {
  const defaultPort = page.protocol === 'https:' ? 443 : 80;
  return [page.host, `${page.hostname}:${page.port || defaultPort}`].includes(host?.toLowerCase() ?? '');
}

/** Why a page may not open a socket, or `null` if it may. A program that is no browser sends no Origin. */
export function originFault(
  { headers, socket }: IncomingMessage,
  { proxies, origins }: Trust,
): string | null {
  const { origin, host } = headers;
  if (origin === undefined || origins.includes(origin)) return null;
  const page = URL.canParse(origin) ? new URL(origin) : null;
  if (!page || !isHostOf(page, host))
    return `a page of ${origin} asked for ${host}; name it with --origin if it is yours`;
  // A hostile site can point its own name at 127.0.0.1, and would then pass for the server's own page.
  const isOwnName = isLoopback(page.hostname) || isIP(withoutPort(page.hostname)) !== 0;
  if (isOwnName || proxies > 0 || !isLoopback(socket.localAddress ?? '')) return null;
  return `${origin} arrived over loopback; if a proxy is in front, give --proxies 1`;
}
