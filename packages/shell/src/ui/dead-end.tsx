import { useTranslate } from '@turnsmith/react';
import type { ReactNode } from 'react';
import { Link } from '../app/navigation.js';
import { useArrival } from '../app/use-arrival.js';
import { Problem } from './problem.js';

interface DeadEndProps {
  readonly title: string;
  readonly cause: string;
  readonly advice?: string;
  /** Buttons, beside the one to the menu. */
  readonly children?: ReactNode;
}

/** Stands in for a page that cannot be shown. */
export function DeadEnd({ title, cause, advice, children }: DeadEndProps): ReactNode {
  const t = useTranslate();
  const main = useArrival(title);
  return (
    <main className="dead-end" ref={main} tabIndex={-1}>
      <div className="panel stack">
        <h1>{title}</h1>
        <Problem text={cause} />
        {advice && <p className="soft">{advice}</p>}
        <div className="row">
          {children}
          <Link to="" className={children ? 'button' : 'button primary'}>
            {t('Main menu')}
          </Link>
        </div>
      </div>
    </main>
  );
}
