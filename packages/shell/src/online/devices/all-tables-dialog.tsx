import { describeServer, type ServerInfo } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { Dialog } from '../../ui/dialog.js';
import { serverUrl } from '../addresses.js';
import { PrivateLink } from './private-link.js';

function AllTablesDialog({
  server,
  onClose,
}: {
  readonly server: ServerInfo;
  readonly onClose: () => void;
}): ReactNode {
  const t = useTranslate();
  return (
    <Dialog title={t('Play on another device')} onClose={onClose}>
      <PrivateLink server={server} />
    </Dialog>
  );
}

/** The dialog with the link to all of this browser's tables. The server says at which address another device finds it. */
export async function allTablesDialog(onClose: () => void): Promise<ReactNode> {
  const server = await describeServer(serverUrl());
  return <AllTablesDialog server={server} onClose={onClose} />;
}
