import type { Translate } from '@turnsmith/core';
import { LanguageProvider, useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { rewriteAddress } from '../../app/navigation.js';
import type { Services } from '../../app/services.js';
import { Page } from '../../ui/page.js';
import { Problem } from '../../ui/problem.js';
import { NotificationFields } from '../alerts/alert-fields.js';
import { OnlineGames } from '../menu/online-games.js';
import { Tickets } from '../tickets.js';
import { ONLINE_TRANSLATIONS } from '../translations.js';
import { readSeatsLink } from './seats-link.js';

/** @translate */
const NOT_STORED = 'This browser cannot store your seats. Keep the private link, or a reload will lose them.';

function describeArrival(added: number, known: number, t: Translate): string {
  if (added === 0) return t('This device had every table of the link already.');
  const brought = t('The link brought {count, plural, one {# table} other {# tables}} to this device.', {
    count: added,
  });
  return known === 0
    ? brought
    : [
        brought,
        t('It also holds {count, plural, one {# table} other {# tables}} that this device had already.', {
          count: known,
        }),
      ].join(' ');
}

interface MyTablesProps {
  readonly added: number;
  readonly known: number;
  readonly areStored: boolean;
}

function MyTables({ added, known, areStored }: MyTablesProps): ReactNode {
  const t = useTranslate();
  return (
    <Page title={t('Your tables')}>
      <p className="online-news" role="status">
        {describeArrival(added, known, t)}
      </p>
      <Problem text={areStored ? null : t(NOT_STORED)} />
      <NotificationFields />
      <OnlineGames shortLength={Infinity} />
    </Page>
  );
}

/** The page for `?page=my-tables`. It takes the link's seats out of the address before all else, and keeps them. */
export function myTablesPage({ memory }: Services): ReactNode {
  const fragment = location.hash;
  rewriteAddress('');
  const carried = readSeatsLink(fragment);
  const tickets = new Tickets(memory);
  const added = tickets.addMissing(carried);
  return (
    <LanguageProvider translations={ONLINE_TRANSLATIONS}>
      <MyTables added={added} known={carried.length - added} areStored={tickets.areStored} />
    </LanguageProvider>
  );
}
