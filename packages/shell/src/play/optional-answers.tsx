import { nameOfSeat, type GameSessionManager, type HumanPlayerActionCreationManager } from '@turnsmith/core';
import { useTranslate } from '@turnsmith/react';
import { useCallback, useSyncExternalStore, type ReactNode } from 'react';

/** @translate */
export const MAY_ANSWER = 'You may answer, but need not.';

interface Watched<State> {
  readonly state: State;
  readonly state$: { subscribe(next: () => void): { unsubscribe(): void } };
}

function useStateOf<State>(source: Watched<State>): State {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const subscription = source.state$.subscribe(onChange);
      return () => subscription.unsubscribe();
    },
    [source],
  );
  return useSyncExternalStore(subscribe, () => source.state);
}

interface OptionalAnswersProps {
  readonly session: GameSessionManager;
  readonly manager: HumanPlayerActionCreationManager;
  /** Whether the table has its own way to decline. */
  readonly hasDecline?: boolean;
}

/** A bar under the table while people at this screen have optional requests. It lets each take the screen to answer. */
export function OptionalAnswers({ session, manager, hasDecline }: OptionalAnswersProps): ReactNode {
  const t = useTranslate();
  const { requests } = useStateOf(session);
  const { request } = useStateOf(manager);
  const { people } = session;
  const seats = requests
    .filter(({ seat, optional }) => optional && people.includes(seat))
    .map(({ seat }) => seat);
  if (seats.length === 0) return null;
  const nameOf = (seat: number): string => nameOfSeat(t, seat, session.seats?.[seat]);
  const atScreen = seats.find((seat) => seat === request?.seat);
  if (atScreen !== undefined && hasDecline) return null;
  if (atScreen !== undefined)
    return (
      <div className="notice answers">
        <p role="status">
          {people.length === 1 ? t(MAY_ANSWER) : t('{name} may answer.', { name: nameOf(atScreen) })}
        </p>
        {/* The second click of a double click on a name must not give the screen back. */}
        <button
          type="button"
          className="button"
          onClick={({ detail }) => detail < 2 && session.staySilent(atScreen)}
        >
          {t('No answer')}
        </button>
      </div>
    );
  if (people.length === 1) return null;
  return (
    <div className="notice answers">
      <p role="status">{t('Who wants to answer?')}</p>
      <div className="answer-buttons">
        {seats.map((seat) => (
          <button
            key={seat}
            type="button"
            className="button"
            aria-label={t('Answer as {name}', { name: nameOf(seat) })}
            onClick={() => session.giveScreenTo(seat)}
          >
            <bdi>{nameOf(seat)}</bdi>
          </button>
        ))}
      </div>
    </div>
  );
}
