import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** Stands between a server and its PostgreSQL on loopback, and fails as a network does. */
export async function startLink(database: string) {
  const url = new URL(database);
  const databasePort = Number(url.port);
  const connections = new Set<{ readonly ends: readonly Socket[]; isSilent: boolean }>();
  let isDown = false;
  let cut: { readonly marker: string; readonly staysDown: boolean; readonly done: () => void } | undefined;

  const hangUpOnAll = () => connections.forEach(({ ends }) => ends.forEach((end) => end.destroy()));
  const link = createServer((near) => {
    if (isDown) return void near.destroy();
    const far = connect(databasePort, '127.0.0.1');
    const connection = { ends: [near, far], isSilent: false };
    let cutting: typeof cut;
    connections.add(connection);
    near.on('data', (bytes) => {
      if (cut && bytes.includes(cut.marker)) [cutting, cut] = [cut, undefined];
      if (!connection.isSilent) far.write(bytes);
    });
    far.on('data', (bytes) => {
      if (!cutting && !connection.isSilent) near.write(bytes);
      // "Ready for query, and in no transaction" follows the commit.
      if (!cutting || !bytes.includes('Z\0\0\0\u0005I')) return;
      isDown = cutting.staysDown;
      if (isDown) hangUpOnAll();
      near.destroy();
      cutting.done();
    });
    for (const end of connection.ends)
      end
        .on('error', () => {})
        .on('close', () => {
          connections.delete(connection);
          for (const other of connection.ends) other.destroy();
        });
  });
  await once(link.listen(0, '127.0.0.1'), 'listening');
  url.port = String((link.address() as AddressInfo).port);
  return {
    url: url.href,
    /** The next statement that holds `marker` is committed, and its connection drops before the reply. */
    cutAfterCommitOf: (marker: string, staysDown = false) =>
      new Promise<void>((done) => (cut = { marker, staysDown, done })),
    restore: () => void (isDown = false),
    /** The open connections carry nothing from now on, and no one is told. Gives how many of them are still open. */
    silence() {
      const silenced = [...connections];
      for (const connection of silenced) connection.isSilent = true;
      return () => silenced.filter((connection) => connections.has(connection)).length;
    },
    close() {
      link.close();
      hangUpOnAll();
    },
  };
}
