import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '@turnsmith/core';

export const DEFAULT_HOST = '127.0.0.1';

/** How long a request that is under way may take, once the server is closing. */
const GRACE_MS = 5000;
const IDLE_CHECK_MS = 20;

interface Place {
  readonly host: string;
  readonly port: number;
  /** How many of the following ports may be tried if it is busy. */
  readonly spares?: number;
  /** The flag that chooses this port. */
  readonly flag?: string;
}

export async function listen(server: Server, place: Place): Promise<AddressInfo> {
  const { host, port, spares = 0, flag = '--port' } = place;
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
      throw new InputError(
        'bad-host',
        `“${host}” is no address of this machine. 0.0.0.0 stands for all of them.`,
      );
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (spares > 0) return listen(server, { ...place, port: port + 1, spares: spares - 1 });
    const cause = code === 'EACCES' ? 'needs more rights than you have' : 'is already in use';
    throw new InputError('port-unavailable', `Port ${port} ${cause}. Choose another with ${flag}.`);
  }
}

/**
 * Refuses new connections at once, so that a proxy takes them to another process. It resolves when the requests that
 * are under way have been answered and the sockets have gone, or when their time is up.
 */
export async function stopListening(server: Server): Promise<void> {
  // Node closes only the connections that are idle now, and would keep the others alive after their answer.
  const idleCheck = setInterval(() => server.closeIdleConnections(), IDLE_CHECK_MS);
  await new Promise((resolve) => {
    server.close(resolve);
    setTimeout(resolve, GRACE_MS).unref();
  });
  clearInterval(idleCheck);
  server.closeAllConnections();
}
