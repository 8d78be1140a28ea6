import type { ServerInfo } from '@turnsmith/client';
import type { ReactNode } from 'react';

/** Says why a link is of no use to a friend, where that is so. */
export function LocalOnly({ server }: { readonly server: ServerInfo }): ReactNode {
  if (!server.isLocalOnly) return null;
  return (
    <p className="online-warning" role="note">
      <strong>Friends cannot join yet.</strong> Only this computer can reach the server. To open it to your
      network, stop it and start it again with <code>npm start -- --host 0.0.0.0</code> or{' '}
      <code>turnsmith serve --host 0.0.0.0</code>, then reload. Your tables are kept.
    </p>
  );
}
