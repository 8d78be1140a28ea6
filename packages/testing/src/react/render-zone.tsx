import { act, render, type RenderResult } from '@testing-library/react';
import type { ActionConstructors } from '@turnsmith/core';
import { ConfirmButton, TurnsmithProvider } from '@turnsmith/react';
import { StrictMode, type ReactNode } from 'react';
import { createHarness, type Harness, type HarnessOptions } from '../harness.js';

/** Options of `renderZone`. */
export type RenderZoneOptions<C extends ActionConstructors> = HarnessOptions<C> & {
  /** Whether a Confirm button is rendered beside the zone. Default: true. */
  readonly confirmButton?: boolean;
  /** Whose view to show. Default: the seat that is asked. */
  readonly seat?: number;
};

/** The harness, with its steps wrapped in `act`, and the queries of Testing Library's `render`. */
export type RenderedZone<C extends ActionConstructors> = Harness<C> & RenderResult;

/**
 * Renders one zone alone, under StrictMode, against a real manager and a running game.
 * @example
 * const table = renderZone(<Heaps />, { game: nim, constructors });
 * await userEvent.click(table.getByRole('button', { name: 'Heap 1' }));
 * await userEvent.click(table.getByRole('button', { name: 'Confirm' }));
 * expect(table.sent).toEqual([{ heap: 0 }]);
 */
export function renderZone<C extends ActionConstructors>(
  zone: ReactNode,
  options: RenderZoneOptions<C>,
): RenderedZone<C> {
  const { confirmButton = true, seat } = options;
  const harness = createHarness(options);
  const wrapper = ({ children }: { readonly children: ReactNode }): ReactNode => (
    <StrictMode>
      <TurnsmithProvider
        manager={harness.manager}
        session={harness.session}
        seat={seat}
        curtain={false}
        planAhead={harness.planner}
      >
        {children}
        {confirmButton && <ConfirmButton />}
      </TurnsmithProvider>
    </StrictMode>
  );
  const rendered: RenderResult = render(zone, { wrapper });
  return {
    ...rendered,
    ...harness,
    request: (type) => act(() => harness.request(type)),
    modify: (type, ...modifications) => act(() => harness.modify(type, ...modifications)),
    cancel: () => act(() => harness.cancel()),
    confirm: async () => await act(() => harness.confirm()),
    play: async (mover, move) => await act(() => harness.play(mover, move)),
    settled: async () => await act(() => harness.settled()),
    dispose: () => act(() => harness.dispose()),
  };
}
