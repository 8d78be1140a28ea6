import type { ServerInfo } from '@turnsmith/client';
import { Sentence, useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { useServices } from '../../app/services.js';

/** Says why a link is of no use to a friend, where that is so. */
export function LocalOnly({ server }: { readonly server: ServerInfo }): ReactNode {
  const t = useTranslate();
  const isDevelopment = useServices().options.studio !== undefined;
  if (!server.isLocalOnly) return null;
  if (isDevelopment)
    return (
      <p className="online-warning" role="note">
        {t(
          'These tables are for development, on this computer. Open the invite in a private window to take another seat.',
        )}
      </p>
    );
  return (
    <p className="online-warning" role="note">
      <strong>{t('Friends cannot join yet.')}</strong>{' '}
      <Sentence
        text="Only this computer can reach the server. To open it to your network, stop it and start it again with {npm} or {turnsmith}, then reload. Your tables are kept."
        values={{
          npm: <code dir="ltr">npm start -- --host 0.0.0.0</code>,
          turnsmith: <code dir="ltr">turnsmith serve --host 0.0.0.0</code>,
        }}
      />
    </p>
  );
}
