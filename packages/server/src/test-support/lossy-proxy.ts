import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Comes between some clients and a server on this machine, and loses what goes one way. */
export async function startProxy(serverPort: number) {
  const sockets = new Set<Socket>();
  const clients = new Set<Socket>();
  let lost: 'calls' | 'answers' | null = null;
  let lostBytes = 0;
  const pass = (from: Socket, to: Socket, direction: 'calls' | 'answers') => {
    sockets.add(from);
    from.on('data', (data) => (lost === direction ? (lostBytes += data.length) : to.write(data)));
    from.on('error', () => {}).on('close', () => to.destroy());
  };
  const proxy = createServer((client) => {
    const server = connect(serverPort, '127.0.0.1');
    clients.add(client);
    pass(client, server, 'calls');
    pass(server, client, 'answers');
  });
  const hangUp = () => sockets.forEach((socket) => socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    hangUp();
    proxy.close();
  });
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    hasLost: () => lostBytes > 0,
    lose: (direction: 'calls' | 'answers') => void (lost = direction),
    /** Keeps calls waiting until the function that it gives is called. */
    holdCalls() {
      clients.forEach((client) => client.pause());
      return () => clients.forEach((client) => client.resume());
    },
    /** Ends the open sockets, whose streams have gaps by now, and lets new ones through. */
    mend() {
      hangUp();
      lost = null;
    },
  };
}
