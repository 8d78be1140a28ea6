import type { ServerInfo } from '@turnsmith/client';
import { useTranslate } from '@turnsmith/react';
import { useState, type ReactNode } from 'react';
import { useServices } from '../../app/services.js';
import { Segments } from '../../ui/segments.js';
import { privateLink } from '../addresses.js';
import { LinkBox } from '../lobby/link-box.js';
import { LocalOnly } from '../lobby/local-only.js';
import { Tickets, type Ticket } from '../tickets.js';
import { seatsLink } from './seats-link.js';

/** A longer link makes a code that is too fine for a camera to read from a screen. */
const LONGEST_IN_QR_CODE = 900;

interface PrivateLinkProps {
  readonly server: ServerInfo;
  /** The seat at the table that is open, if one is. */
  readonly ticket?: Ticket;
}

/** The link that takes one seat, or all that this browser holds, to another device. */
export function PrivateLink({ server, ticket }: PrivateLinkProps): ReactNode {
  const t = useTranslate();
  const held = new Tickets(useServices().memory).all();
  const [scope, setScope] = useState<'one' | 'all'>('one');
  const only = scope === 'one' ? ticket : undefined;
  const url = only ? privateLink(server, only) : seatsLink(server, held);
  const fitsQrCode = url.length <= LONGEST_IN_QR_CODE;
  return (
    <>
      {ticket && held.length > 1 && (
        <Segments
          legend={t('Take along')}
          options={{ one: t('This table'), all: t('All my tables') }}
          value={scope}
          onChange={setScope}
        />
      )}
      <p>
        {only
          ? t('Open this link there. Both devices then play your seat. Show it to no one else.')
          : t(
              'Open this link there. Both devices then play your seat at every table that you have now. Show it to no one else.',
            )}
      </p>
      <LocalOnly server={server} />
      <LinkBox key={url} label={t('Private link')} url={url} hasQrCode={fitsQrCode && !server.isLocalOnly} />
      {!fitsQrCode && <small className="field-note">{t('So many tables do not fit in a QR code.')}</small>}
    </>
  );
}
