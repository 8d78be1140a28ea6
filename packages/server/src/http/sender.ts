import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';

/** Whom the server believes about where a request comes from. */
export interface Trust {
  readonly proxies: number;
  readonly origins: readonly string[];
}

function unmapped(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, '');
}

/** The name or address in `name:port`, `1.2.3.4:port`, `[::1]:port` or `[::1]`. A bare IPv6 address is left whole. */
export function withoutPort(host: string): string {
  const [, bracketed, plain] = /^(?:\[(.+)\]|([^:]+))(?::\d+)?$/.exec(host) ?? [];
  return bracketed ?? plain ?? host;
}

export function isLoopback(host: string): boolean {
  return /^(127(\.\d+){3}|\[?::1\]?|(.+\.)?localhost)$/i.test(unmapped(host));
}

/** One household has a whole /64. */
function networkOf(ipv6: string): string {
  const [head = [], tail = []] = ipv6.split('::').map((part) => part.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

/** What limits are counted by. Each proxy appends the address that it heard from, so only the last ones are true. */
export function addressOf({ headers, socket }: IncomingMessage, { proxies }: Trust): string {
  const hops = proxies > 0 ? String(headers['x-forwarded-for'] ?? '').split(',') : [];
  const forwarded = withoutPort(hops.at(-proxies)?.trim() ?? '');
  const address = unmapped(isIP(forwarded) ? forwarded : (socket.remoteAddress ?? ''));
  return isIPv6(address) ? networkOf(address) : address;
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
