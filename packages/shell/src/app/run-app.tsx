import { StrictMode, Suspense } from 'react';
import { flushSync } from 'react-dom';
import type { Root } from 'react-dom/client';
import { AppLanguage } from './language.js';
import { Recovery, RecoveryBoundary } from './recovery.js';
import { route } from './routes.js';
import { ServicesContext, type Services } from './services.js';

/** Shows the page for the address, now and after each navigation. Resolves once the first is shown. */
export function runApp(root: Root, services: Services, signal: AbortSignal): Promise<void> {
  let pagesShown = 0;
  const showPage = async (): Promise<void> => {
    const key = ++pagesShown;
    // A game that stayed on screen while the next page loads would play on, and write to the new address.
    if (key > 1) flushSync(() => root.render(null));
    const page = await route(new URLSearchParams(location.search), services).catch((error: unknown) => (
      <Recovery error={error} />
    ));
    if (key !== pagesShown || signal.aborted) return;
    root.render(
      <StrictMode>
        <ServicesContext value={services}>
          <AppLanguage>
            <RecoveryBoundary>
              <Suspense>{page}</Suspense>
            </RecoveryBoundary>
          </AppLanguage>
        </ServicesContext>
      </StrictMode>,
    );
  };
  addEventListener('popstate', () => void showPage(), { signal });
  return showPage();
}
