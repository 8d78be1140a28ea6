import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { useArrival } from '../app/use-arrival.js';
import { Icon } from './icon.js';

interface PageProps {
  readonly title: string;
  readonly children: ReactNode;
}

/** A scrolling page, with its title and the way back to the menu. */
export function Page({ title, children }: PageProps): ReactNode {
  const t = useTranslate();
  const main = useArrival(title);
  return (
    <main className="page" ref={main} tabIndex={-1}>
      <div className="page-head">
        <Link to="" className="button square" aria-label={t('Main menu')}>
          <Icon name="back" />
        </Link>
        <h1>{title}</h1>
      </div>
      {children}
    </main>
  );
}
