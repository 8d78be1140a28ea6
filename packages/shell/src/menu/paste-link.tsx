import { useTranslate } from '@turnsmith/react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { Problem } from '../ui/problem.js';

/** An app on an iPhone's Home Screen has no address bar, and a tapped link opens in Safari instead. */
export function takesNoLinks(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

/** Opens an invite or a private link in this app, whichever address the link names. */
export function PasteLink(): ReactNode {
  const t = useTranslate();
  const [isRefused, setRefused] = useState(false);
  const open = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const pasted = new FormData(event.currentTarget).get('link') as string;
    const [query] = /\?(table=|page=my-tables#)\S+/.exec(pasted) ?? [];
    setRefused(!query);
    if (query) location.assign(query);
  };
  return (
    <form onSubmit={open}>
      <div className="paste-link">
        <input
          className="input"
          name="link"
          inputMode="url"
          autoComplete="off"
          aria-label={t('An invite or a private link')}
          placeholder={t('An invite or a private link')}
        />
        <button className="button">{t('Open it')}</button>
      </div>
      <Problem text={isRefused ? t('That is not a link to a table. Copy the whole link again.') : null} />
    </form>
  );
}
