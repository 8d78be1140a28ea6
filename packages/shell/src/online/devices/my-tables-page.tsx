import { counted } from '@turnsmith/core';
import type { ReactNode } from 'react';
import { rewriteAddress } from '../../app/navigation.js';
import type { Services } from '../../app/services.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { OnlineGames } from '../menu/online-games.js';
import { Tickets } from '../tickets.js';
import { readSeatsLink } from './seats-link.js';

const NOT_STORED = 'This browser cannot store your seats. Keep the private link, or a reload will lose them.';

function describeArrival(added: number, known: number): string {
  if (added === 0) return 'This device had every table of the link already.';
  const brought = `The link brought ${counted(added, 'table')} to this device.`;
  return known === 0
    ? brought
    : `${brought} It also holds ${counted(known, 'table')} that this device had already.`;
}

/** The page for `?page=my-tables`. It takes the link's seats out of the address before all else, and keeps them. */
export function myTablesPage({ memory }: Services): ReactNode {
  const fragment = location.hash;
  rewriteAddress('');
  const carried = readSeatsLink(fragment);
  const tickets = new Tickets(memory);
  const added = tickets.addMissing(carried);
  return (
    <Page title="Your tables">
      <p className="online-news" role="status">
        {describeArrival(added, carried.length - added)}
      </p>
      <Problem text={tickets.areStored ? null : NOT_STORED} />
      <OnlineGames shortLength={Infinity} />
    </Page>
  );
}
