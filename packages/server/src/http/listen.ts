import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError } from '@turnsmith/core';

export const DEFAULT_HOST = '127.0.0.1';

/** Listens at `port` or, if it is busy, at one of the `spares` ports after it. */
export async function listen(
  server: Server,
  host: string,
  port: number,
  spares: number = 0,
): Promise<AddressInfo> {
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
    if (spares > 0) return listen(server, host, port + 1, spares - 1);
    const cause = code === 'EACCES' ? 'needs more rights than you have' : 'is already in use';
    throw new InputError('port-unavailable', `Port ${port} ${cause}. Choose another with --port.`);
  }
}

export async function stopListening(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  // A socket that does not read its goodbye is not waited for.
  await Promise.race([closed, new Promise((resolve) => setTimeout(resolve, 1000).unref())]);
}
