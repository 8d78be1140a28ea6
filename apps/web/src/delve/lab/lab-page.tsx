import { LanguageProvider, useTranslate } from 'turnsmith/react';
import { InputError, phraseOf } from 'turnsmith';
import { generateDungeon } from 'turnsmith/delve';
import { useDeferredValue, useEffect, useMemo, useState, type ReactNode } from 'react';
import { DeadEnd, Page, rewriteAddress, useStartGame } from 'turnsmith/shell';
import { entry } from '../entry.js';
import { TRANSLATIONS } from '../translations.js';
import { LabControls } from './lab-controls.js';
import { LabMap } from './lab-map.js';
import { readLabLink, writeLabLink, type LabOptions } from './lab-options.js';
import './lab.css';

/** Browsers refuse an address that changes with every pixel of a drag. */
const ADDRESS_DELAY = 200;

function orProblem<Result>(attempt: () => Result): Result | InputError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function Lab({ initial }: { readonly initial: LabOptions }): ReactNode {
  const t = useTranslate();
  const startGame = useStartGame();
  const [options, setOptions] = useState(initial);
  const shown = useDeferredValue(options);
  const preview = useMemo(() => {
    const dungeon = orProblem(() => generateDungeon(shown));
    if (dungeon instanceof InputError) return dungeon;
    return <LabMap dungeon={dungeon} colouring={shown.colouring} />;
  }, [shown]);

  useEffect(() => {
    const timer = setTimeout(() => rewriteAddress(writeLabLink(options)), ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [options]);

  const play = (): void => {
    const dungeon = orProblem(() => generateDungeon(options));
    if (dungeon instanceof InputError) return;
    rewriteAddress(writeLabLink(options));
    startGame(
      entry,
      { setup: { map: dungeon.rows, seed: options.seed }, seats: [{ name: 'You' }] },
      writeLabLink(options),
    );
  };

  return (
    <Page title={t('Dungeon lab')}>
      <div className="lab">
        <section className="panel lab-view" aria-label={t('Dungeon')}>
          {preview instanceof InputError ? (
            <p className="problem" role="alert">
              {t(phraseOf(preview))}
            </p>
          ) : (
            preview
          )}
        </section>
        <section className="panel lab-controls" aria-label={t('Controls')}>
          <LabControls options={options} onChange={(changes) => setOptions({ ...options, ...changes })} />
          <button
            type="button"
            className="button primary"
            aria-disabled={preview instanceof InputError}
            onClick={play}
          >
            {t('Play this one')}
          </button>
        </section>
      </div>
    </Page>
  );
}

function LinkedLab(): ReactNode {
  const t = useTranslate();
  const [initial] = useState(() => orProblem(() => readLabLink(new URLSearchParams(location.search))));
  if (initial instanceof InputError)
    return <DeadEnd title={t('This link does not work')} cause={t(phraseOf(initial))} />;
  return <Lab initial={initial} />;
}

/** The generator's options as controls. The address keeps them, so a dungeon can be shared or come back to. */
export function LabPage(): ReactNode {
  return (
    <LanguageProvider translations={TRANSLATIONS}>
      <LinkedLab />
    </LanguageProvider>
  );
}
