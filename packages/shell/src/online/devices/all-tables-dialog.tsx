import { describeServer } from '@turnsmith/client';
import type { ReactNode } from 'react';
import { Dialog } from '../../ui/dialog.js';
import { serverUrl } from '../addresses.js';
import { PrivateLink } from './private-link.js';

/** The dialog with the link to all of this browser's tables. The server says at which address another device finds it. */
export async function allTablesDialog(onClose: () => void): Promise<ReactNode> {
  const server = await describeServer(serverUrl());
  return (
    <Dialog title="Play on another device" onClose={onClose}>
      <PrivateLink server={server} />
    </Dialog>
  );
}
