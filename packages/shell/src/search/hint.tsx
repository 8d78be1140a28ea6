import { createHooks, LanguageProvider, useTranslate, type Translations } from '@turnsmith/react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import type { GameEntry } from '../games/game-entry.js';
import { Dialog } from '../ui/dialog.js';
import { IconButton } from '../ui/icon-button.js';
import { Problem } from '../ui/problem.js';
import type { Asked } from './best-moves.js';

const { useFeed, usePosition } = /* @__PURE__ */ createHooks();

const HINT_TRANSLATIONS: Translations = {
  de: () => import('../../locales/hint/de.po'),
  es: () => import('../../locales/hint/es.po'),
};

function NotLoaded(): ReactNode {
  const t = useTranslate();
  return <Problem text={t('The hint could not be loaded. Check the connection, and reload the page.')} />;
}

/** Most games never ask for it. A failed fetch must not take the table down. */
const BestMoves = lazy(async () => {
  const module = await import('./best-moves.js').catch(() => undefined);
  return { default: module?.BestMoves ?? NotLoaded };
});

function HintButton({ entry }: { readonly entry: GameEntry }): ReactNode {
  const t = useTranslate();
  const feed = useFeed();
  const request = usePosition(({ requests }) => requests.find(({ seat }) => seat === feed.seat));
  const [asked, setAsked] = useState<Asked | null>(null);
  const isAsked = request !== undefined && feed.people.includes(feed.seat);
  // Advice for a turn that is over must not come back with the next one.
  if (asked && (request?.seat !== asked.request.seat || request.turn !== asked.request.turn)) setAsked(null);
  return (
    <>
      <IconButton
        icon="hint"
        label={t('Hint')}
        off={!isAsked}
        onClick={() => setAsked({ request: request!, view: feed.view() })}
      />
      {asked && (
        <Dialog title={t('Hint')} onClose={() => setAsked(null)}>
          <Suspense>
            <BestMoves entry={entry} asked={asked} onDrafted={() => setAsked(null)} />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}

/** A button that shows the search's best moves for the seat at the table, while that seat is asked. */
export function Hint({ entry }: { readonly entry: GameEntry }): ReactNode {
  return (
    <LanguageProvider translations={HINT_TRANSLATIONS}>
      <HintButton entry={entry} />
    </LanguageProvider>
  );
}
